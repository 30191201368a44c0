import { expect, test } from "vitest";
import type { Game } from "../api/game.ts";
import type { Scrabble } from "../games/scrabble/state.ts";
import { fakeBrowser } from "../testing/browser.ts";
import { gameOf } from "../testing/games.ts";
import type { Versions } from "./versions.ts";

fakeBrowser().openTab();
const { advance } = await import("./versions.ts");

/** A game of Scrabble with a line for each kind named in `log`. */
function whole(version: number, log: string, state: Partial<Scrabble> = {}, facts: Partial<Game> = {}) {
  const turns = log.split(" ").map((kind) => ({ kind }));
  return gameOf([], {
    version,
    playedAt: log,
    state: { challenges: "VOID", help: [], turnCount: turns.length, turns, ...state },
    ...facts,
  }) as Game<Scrabble>;
}

function event(game: Game<Scrabble>, lines = 1): Game {
  return { ...game, state: { ...game.state, turns: game.state.turns.slice(-lines) } };
}

function shownAfter(...arrivals: Game[]) {
  return arrivals.reduce<Versions | undefined>(advance, undefined)?.whole;
}

const second = whole(2, "PLAY PASS");
const third = whole(3, "PLAY PASS EXCHANGE");
const fourth = whole(4, "PLAY PASS EXCHANGE PLAY");

test("events with the last line add up to the whole log, however often they come", () => {
  expect(shownAfter(event(whole(1, "PLAY")), event(second), event(third), event(third), second)).toEqual(third);
});

test("a version without a move keeps the log", () => {
  const renamed = whole(7, "PLAY PASS");
  expect(shownAfter(second, event(renamed))).toEqual(renamed);
});

test("a gap holds the game back until a reply closes it, even an older one", () => {
  expect(shownAfter(event(third))).toBeUndefined();
  expect(shownAfter(second, event(fourth))).toEqual(second);
  expect(shownAfter(second, event(fourth), third)).toEqual(fourth);
});

test("a gap needs only the lines that are missing", () => {
  const behind = advance(advance(undefined, second), event(fourth));
  expect(behind.linesNeeded).toBe(2);
  expect(advance(behind, event(fourth, 2))).toMatchObject({ whole: fourth, linesNeeded: 0 });
});

test("no line is kept across a takeback, even if the log has grown back", () => {
  const replayed = whole(6, "PLAY PLAY PASS", { help: [{ seat: 2, after: 1, hints: 0, takeBacks: 1 }] });
  expect(shownAfter(third, event(replayed))).toEqual(third);
  expect(shownAfter(third, event(replayed), replayed)).toEqual(replayed);
});

test("no line is kept across a move that can reveal a bad word", () => {
  const rule = { challenges: "DOUBLE" } as const;
  const played = whole(2, "PASS PLAY", rule);
  for (const next of [
    whole(3, "PASS PLAY WITHDRAWN", rule),
    whole(3, "PASS PLAY RESIGN", rule, { status: "FINISHED" }),
  ]) {
    expect(shownAfter(played, event(next))).toEqual(played);
    expect(shownAfter(played, next, event({ ...next, version: 4 }))).toEqual({ ...next, version: 4 });
  }
});
