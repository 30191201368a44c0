import { expect, test } from "vitest";
import type { Choice } from "../analysis/choice.ts";
import { type Line, stepsOf } from "./record.ts";
import { finestOf, tallyOf, turningPoints } from "./story.ts";

interface Sketch {
  /** The first seat's chance to win after the line. */
  chance: number;
  /** The mover's, after the best move. */
  best?: number;
  lost?: number;
  score?: number;
  valid?: boolean;
}

function line(number: number | null, { chance, best, lost = 0, score = 10, valid = true }: Sketch): Line {
  const seat = number !== null && number % 2 === 0 ? 2 : 1;
  const play = { score, bonus: 0, tiles: [], words: [{ text: "WORD", score, valid }] };
  const winChance = seat === 1 ? chance : 1 - chance;
  const played: Choice = { kind: "PLAY", exchangedTiles: null, leave: "", equity: score, winChance, play };
  return {
    number,
    board: [],
    rack: "",
    leads: [0],
    note: null,
    equityLost: lost,
    winChances: [chance, 1 - chance],
    turn: {
      seat,
      kind: number ? "PLAY" : "RACK_PENALTY",
      exchanged: null,
      leftover: null,
      badWords: [],
      score,
      total: 0,
      play,
    },
    played,
    choices: [{ ...played, winChance: best ?? winChance }],
  };
}

const steps = stepsOf([
  line(1, { chance: 0.52, score: 30 }),
  line(2, { chance: 0.2, score: 80, valid: false }),
  line(null, { chance: 0.5 }),
  line(3, { chance: 0.5, best: 0.9, lost: 40, score: 50 }),
  line(4, { chance: 0.45, lost: 2, score: 35 }),
  line(5, { chance: 0.7, lost: 5 }),
  line(null, { chance: 1 }),
  line(null, { chance: 1 }),
]);

test("lines that are no turns go with the turn before them", () => {
  expect(steps.map(({ asides }) => asides.length)).toEqual([0, 1, 0, 0, 2]);
});

test("a turn matters by the chance that it gained, or that it missed", () => {
  expect(turningPoints(steps).map(({ number }) => number)).toEqual([2, 3, 5]);
});

test("the best move from a poor rack is no turning point, however far the chance fell", () => {
  const unlucky = stepsOf([
    line(1, { chance: 0.2 }),
    line(2, { chance: 0.15 }),
    line(3, { chance: 0.1, best: 0.2, lost: 12 }),
    line(4, { chance: 0.05 }),
  ]);
  expect(turningPoints(unlucky).map(({ number }) => number)).toEqual([2, 3, 4]);
});

test("neither a mistake nor a word outside the list is praised", () => {
  expect(finestOf(steps)?.number).toBe(4);
  expect([1, 2].map((seat) => tallyOf(steps, seat))).toEqual([
    { judged: 3, good: 1, lost: 45 },
    { judged: 2, good: 1, lost: 2 },
  ]);
});
