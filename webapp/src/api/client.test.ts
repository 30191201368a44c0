import { expect, test, vi } from "vitest";
import { fakeBrowser, pass } from "../testing/browser.ts";

test("a query that did not get through is asked again at a recovery, unless nothing waits for it", async () => {
  const { answers, openTab } = fakeBrowser();
  openTab();
  const { ask, client, startAskingAgain } = await import("./client.ts");
  const { connection } = await import("./socket.ts");
  startAskingAgain();

  // A query with no answer is a lost connection.
  const shown = vi.fn();
  client.query("query Shown { serverTime }", {}).subscribe(({ data }) => shown(data));
  const abandoned = expect(ask("query Abandoned { serverTime }", {})).rejects.toThrow();
  await pass();
  await abandoned;
  expect(shown).toHaveBeenLastCalledWith(undefined);

  answers.Shown = () => ({ serverTime: "noon" });
  answers.Abandoned = vi.fn();
  connection.set({ status: "live", recoveries: 1 });
  await pass();
  expect(shown).toHaveBeenLastCalledWith({ serverTime: "noon" });
  expect(answers.Abandoned).not.toHaveBeenCalled();
});

test("a query gets no answer from before it was asked, and shares one with those asked beside it", async () => {
  const { answers, openTab } = fakeBrowser();
  openTab();
  const { ask } = await import("./client.ts");
  let requests = 0;
  answers.Count = () => {
    const count = ++requests;
    return new Promise((resolve) => setTimeout(resolve, 100, { count }));
  };
  const count = async () => (await ask<{ count: number }, object>("query Count { count }", {})).count;

  const first = [count(), count()];
  await pass(50);
  const later = [count(), count()];
  await pass(500);
  expect(await Promise.all([...first, ...later])).toEqual([1, 1, 2, 2]);
});
