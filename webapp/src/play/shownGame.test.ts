import { expect, test, vi } from "vitest";
import { fakeBrowser, pass } from "../testing/browser.ts";
import { gameOf } from "../testing/games.ts";

fakeBrowser().openTab();
const { connection } = await import("../api/socket.ts");
const { expectsEvents, shownGame, whenShown } = await import("./shownGame.ts");

/** Shows version 1, and waits for version 2 of a game. */
function wait() {
  shownGame.set(gameOf([]));
  const settled = vi.fn();
  whenShown("game", 2).then(settled);
  return settled;
}

test("an answered move waits for its event", async () => {
  const settled = wait();
  await pass(400);
  expect(settled).not.toHaveBeenCalled();
  shownGame.set(gameOf([], { version: 2 }));
  await pass(1);
  expect(settled).toHaveBeenCalledWith(shownGame.get());
});

test("it gives up on a socket that has died in silence", async () => {
  const settled = wait();
  await pass(500);
  expect(settled).toHaveBeenCalledWith(undefined);
});

test("events are expected only with a socket, and for the game on the table", () => {
  shownGame.set(gameOf([]));
  expect(expectsEvents("game")).toBe(false);
  connection.set({ status: "live", recoveries: 0 });
  expect([expectsEvents("game"), expectsEvents("another")]).toEqual([true, false]);
});
