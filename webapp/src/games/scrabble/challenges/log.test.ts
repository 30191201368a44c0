import { expect, test } from "vitest";
import { latest } from "../narration.ts";
import type { Turn } from "../state.ts";
import { isAcceptance, lastStanding } from "./log.ts";

function line(seat: number, kind: Turn["kind"], facts: Partial<Turn> = {}): Turn {
  return { seat, kind, exchanged: null, leftover: null, badWords: [], score: 0, total: 0, play: null, ...facts };
}

function play(seat: number, text: string): Turn {
  const words = [{ text, score: 8, valid: true }];
  return line(seat, "PLAY", { score: 8, play: { score: 8, bonus: 0, tiles: [], words } });
}

/** What the first seat is told. */
function told(turns: Turn[], facts: Partial<Parameters<typeof latest>[0]> = {}) {
  const state = { turns, challenges: "SINGLE", canChallenge: false, lastPlayWentOut: false, ...facts } as const;
  return latest(state, (seat) => (seat === 1 ? null : "Bob"));
}

const withdrawn = line(1, "WITHDRAWN", { badWords: ["ZQ", "QX"] });

test("a ruling names the bad words, and is still told with the move after it", () => {
  const ruling = "Your play was challenged off. ZQ and QX are not in the word list.";
  expect(told([play(1, "ZQ"), withdrawn])).toBe(ruling);
  expect(told([play(1, "ZQ"), withdrawn, play(2, "CAT")])).toBe(`${ruling} Bob played CAT for 8 points.`);
  expect(told([play(1, "ZQ"), withdrawn, play(2, "CAT"), line(1, "PASS")])).toBe("You skipped a turn.");
});

test("a lost challenge is told with its cost", () => {
  const lost = [play(1, "CAT"), line(2, "CHALLENGE_LOST")];
  expect(told(lost)).toBe("Bob challenged, but the play stands.");
  expect(told(lost, { challenges: "DOUBLE" })).toBe("Bob challenged, but the play stands. That cost the turn.");
  expect(told([play(1, "CAT"), line(1, "CHALLENGE_BONUS")])).toContain("gains 5 points");
});

test("a play that was challenged off is not the one to mark on the board", () => {
  const standing = play(2, "CAT");
  expect(lastStanding([standing, play(1, "ZQ"), withdrawn])).toBe(standing.play);
  expect(lastStanding([play(1, "ZQ"), withdrawn])).toBeUndefined();
});

test("only the pass after a play that goes out accepts it", () => {
  const turns = [line(1, "PASS"), play(2, "CAT"), line(1, "PASS"), line(1, "RACK_PENALTY"), line(2, "RACK_BONUS")];
  expect(turns.map((_, index) => isAcceptance(turns, index))).toEqual([false, false, true, false, false]);
  expect(isAcceptance([line(1, "PASS"), line(1, "RACK_PENALTY")], 0)).toBe(false);
  expect(told(turns)).toBe("Bob played CAT for 8 points.");
});
