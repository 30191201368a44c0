import { expect, test } from "vitest";
import { countFinished, countWon, hardestFirst, outcomeOf } from "./marks.ts";

test("a mark says whether a word was won, and with how many misses", () => {
  expect([...".09ak"].map(outcomeOf)).toEqual([
    undefined,
    { won: true, tries: 0 },
    { won: true, tries: 9 },
    { won: false, tries: 0 },
    { won: false, tries: 10 },
  ]);
  expect([countFinished(".09ak"), countWon(".09ak")]).toEqual([4, 2]);
});

test("the hardest words are those most often lost, and then those with the most misses", () => {
  const columns = hardestFirst(5, [{ marks: ".04a0" }, { marks: ".14.0" }]);
  expect(columns.map(({ word }) => word)).toEqual([3, 2, 1, 0, 4]);
});
