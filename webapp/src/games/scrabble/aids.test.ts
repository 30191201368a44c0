import { expect, test } from "vitest";
import { wordsAt } from "./aids.ts";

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
