import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeBrowser, pass, Refusal } from "../testing/browser.ts";
import type { Conversation } from "./useMessages.ts";

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
});
afterEach(() => void vi.clearAllTimers());

test.each(["RATE_LIMITED", "INTERNAL"])("a chat shows %s, and then catches up", async (code) => {
  browser.openTab();
  const { followMessages } = await import("./useMessages.ts");
  browser.answers.Messages = vi
    .fn()
    .mockRejectedValueOnce(new Refusal(code))
    .mockReturnValue({ messages: [{ number: 1 }] });
  let shown: Conversation = { messages: [], through: 0, loaded: true };
  followMessages("game", (change) => {
    shown = change(shown);
  });
  await pass();
  expect(shown.error).toBeDefined();
  await pass(1000);
  expect(shown).toEqual({ messages: [{ number: 1 }], through: 1, loaded: true });
});
