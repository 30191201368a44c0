import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Summary } from "../api/game.ts";
import { fakeBrowser, pass } from "../testing/browser.ts";
import { gameOf } from "../testing/games.ts";

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
});
afterEach(() => void vi.clearAllTimers());

test("without a socket the viewer's games come, end and go, and with one nothing is asked", async () => {
  const game = (id: string, status: Summary["status"], version = 1) =>
    gameOf([{ isMine: true }], { id, status, version });
  let stored = [game("ends", "IN_PROGRESS"), game("deleted", "WAITING")];
  const listed = (wanted: string) => ({ nodes: stored.filter(({ status }) => status === wanted) });
  browser.answers.MyGames = () => ({ running: listed("IN_PROGRESS"), waiting: listed("WAITING") });
  browser.answers.GameSummary = ({ id }) => ({ game: stored.find((game) => game.id === id) ?? null });
  browser.openTab();
  const { connection } = await import("../api/socket.ts");
  let shown: string[] = [];
  (await import("./followMyGames.ts")).followMyGames((games) => {
    shown = games.map(({ id, status }) => `${id} ${status}`);
  });
  await pass();
  expect(shown).toEqual(["ends IN_PROGRESS", "deleted WAITING"]);

  stored = [game("ends", "FINISHED", 2), game("new", "WAITING")];
  await pass(5000);
  expect(shown).toEqual(["ends FINISHED", "new WAITING"]);

  connection.set({ status: "live", recoveries: 0 });
  browser.answers.MyGames = vi.fn();
  await pass(60_000);
  expect(browser.answers.MyGames).not.toHaveBeenCalled();
});
