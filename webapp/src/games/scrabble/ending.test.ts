import { expect, test } from "vitest";
import { gameOf } from "../../testing/games.ts";
import { ending } from "./ending.ts";
import type { Turn } from "./state.ts";

function told(scores: number[], winner: number, ...turns: [Turn["kind"], number][]) {
  const { seats } = gameOf(scores.map((score, index) => ({ score, result: index + 1 === winner ? "WON" : "LOST" })));
  const blank = { exchanged: null, leftover: null, badWords: [], play: null };
  const state = {
    turns: turns.map(([kind, seat]) => ({
      ...blank,
      kind,
      seat,
      score: kind === "TIME_PENALTY" ? -20 : 0,
      total: scores[seat - 1] ?? 0,
    })),
  };
  return ending({ seats, state }, (seat) => ["Ann", "Bob", "Cy"][seat - 1] ?? "");
}

test("two players' scores are given with the winner's first", () => {
  expect(told([-6, 30], 2, ["RACK_BONUS", 2])).toBe("Bob played the last tile, and it ended 30 to −6.");
});

test("overtime is told with its cost", () => {
  expect(told([25, 10], 1, ["RACK_BONUS", 2], ["TIME_PENALTY", 2])).toBe(
    "Bob played the last tile, and it ended 25 to 10. Overtime cost Bob 20 points.",
  );
});

test("a leader who resigned is told apart from those who finished", () => {
  expect(told([122, 21, 57], 3, ["RESIGN", 1])).toBe(
    "Three rounds passed without a word. Cy scored 57. Bob scored 21. Ann resigned on 122.",
  );
});

test("only a tie among those who finished needs breaking", () => {
  expect(told([57, 21, 57], 3, ["TIMEOUT", 1])).not.toContain("tie");
  expect(told([122, 57, 57], 3, ["TIMEOUT", 1])).toContain("broke the tie");
});
