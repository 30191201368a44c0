import { afterEach, expect, test, vi } from "vitest";
import { fakeBrowser, pass, Refusal } from "../testing/browser.ts";
import { account, guest } from "../testing/games.ts";

afterEach(() => void vi.clearAllTimers());

const [before, owner] = [guest("Ada"), account("Grace")];

test.each([
  ["with its cookie", before, "lost"],
  ["after its cookie arrived", owner, "entered"],
])("the reply to a link is lost %s", async (_, cookie, expected) => {
  const { answers, openTab } = fakeBrowser();
  answers.Me = () => ({ me: cookie });
  answers.SignInWithLink = vi.fn().mockRejectedValueOnce(new Error()).mockRejectedValue(new Refusal("UNAUTHENTICATED"));
  openTab();
  const { session } = await import("../api/session.ts");
  const { signInWithLink } = await import("./signInWithLink.ts");
  session.set({ status: "known", viewer: before });

  const outcome = signInWithLink("code", false);
  await pass(1000);
  expect(await outcome).toBe(expected);
  expect(session.get()).toEqual({ status: "known", viewer: cookie });
});
