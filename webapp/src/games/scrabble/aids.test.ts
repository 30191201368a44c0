import { expect, test } from "vitest";
import type { Game } from "../../api/game.ts";
import { gameOf } from "../../testing/games.ts";
import { aidsOf, wordsAt } from "./aids.ts";
import type { Scrabble } from "./state.ts";

// biome-ignore format: it is a board
const board = [
  "CaT.A",
  "..O.S",
  "..E..",
  ".....",
  "...QI",
];

test.each([
  [1, 1, ["CAT"]],
  [1, 3, ["CAT", "TOE"]],
  [2, 5, ["AS"]],
  [5, 5, ["QI"]],
  [1, 4, []],
])("the words through row %i, column %i are %j", (row, column, words) => {
  expect(wordsAt(board, { row, column })).toEqual(words);
});

test.each([
  ["IN_PROGRESS", "VOID", true],
  ["IN_PROGRESS", "DOUBLE", false],
  ["FINISHED", "DOUBLE", true],
] as const)("a game that is %s under the %s rule offers aids: %s", (status, challenges, offered) => {
  const game = gameOf([], { status, state: { challenges } }) as Game<Scrabble>;
  expect(aidsOf(game) !== undefined).toBe(offered);
});
