import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeBrowser, pass, Refusal } from "../testing/browser.ts";
import { guest } from "../testing/games.ts";

const { toast } = vi.hoisted(() => ({ toast: vi.fn() }));
vi.mock("../ui/Toast.tsx", () => ({ toast }));

const [ada, bob] = [guest("Ada"), guest("Bob")];

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
});
afterEach(() => void vi.clearAllTimers());

async function openTab() {
  browser.openTab();
  browser.answers.Me = () => ({ me: ada });
  const { session } = await import("../api/session.ts");
  const { postMessage, startSendingMessages } = await import("./unsent.ts");
  (await import("../play/refusals.ts")).startTellingRefusals();
  startSendingMessages();
  const signInAda = () => session.set({ status: "known", viewer: ada });
  signInAda();
  return { postMessage, signInAda };
}

test("a message is never sent with the next player's cookie, and waits for its writer", async () => {
  const tab = await openTab();
  browser.answers.SendMessage = vi
    .fn()
    .mockRejectedValueOnce(new Error("offline"))
    .mockReturnValue({ sendMessage: { number: 1 } });
  tab.postMessage("game", "Hello");
  await pass();
  browser.answers.Me = () => ({ me: bob });
  await pass(10_000);
  expect(browser.answers.SendMessage).toHaveBeenCalledTimes(1);

  browser.answers.Me = () => ({ me: ada });
  tab.signInAda();
  await pass(10_000);
  expect(browser.answers.SendMessage).toHaveBeenCalledTimes(2);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a refusal that a hidden tab hears is told once, by a tab in sight", async () => {
  const tab = await openTab();
  Object.assign(document, { hidden: true });
  browser.answers.SendMessage = () => Promise.reject(new Refusal("GAME_NOT_FOUND"));
  tab.postMessage("game", "Hello");
  await pass();
  expect(toast).not.toHaveBeenCalled();
  await openTab();
  await pass();
  expect(toast.mock.calls).toEqual([["Your message wasn’t sent. Refused."]]);
});
