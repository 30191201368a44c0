import { expect, test } from "vitest";
import type { Choice } from "../analysis/choice.ts";
import { whyBetter } from "./why.ts";

type Sketch = [score: number, leave: string, equity: number, bonus?: number];

function choice([score, leave, equity, bonus = 0]: Sketch): Choice {
  const tiles = [{ row: 8, column: 8, letter: "A", blank: false }];
  const play = { score, bonus, tiles, words: [{ text: "WORD", score, valid: true }] };
  return { kind: "PLAY", exchangedTiles: null, leave, equity, winChance: 0.5, play };
}

function why(better: Sketch, played: Sketch, bagIsEmpty = false): string {
  const rules = { spell: (letter: string) => (letter === "Ç" ? "CH" : letter) };
  return whyBetter(choice(better), choice(played), { board: [], rules, bagIsEmpty }).replace("8H WORD is better: ", "");
}

test("the score is the reason where it makes up most of the difference", () => {
  expect(why([40, "E?", 60], [10, "E", 12])).toBe("it scores 30 points more.");
  expect(why([70, "", 70, 50], [10, "E", 12])).toBe("it uses all seven tiles, which adds 50 points.");
  expect(why([12, "E?", 37], [10, "E", 12])).toBe("it keeps the blank.");
});

test.each([
  ["E?", "E", "it keeps the blank."],
  ["ER", "EQ", "it gets rid of the Q."],
  ["", "UV", "new tiles promise more than keeping UV."],
  ["ER", "", "keeping ER promises more than new tiles."],
  ["ÄRT", "AIOU", "it keeps vowels and consonants in balance."],
  ["EIR", "IIR", "it keeps no letter twice."],
  ["ES", "EV", "it keeps an S."],
  ["AR", "AÇ", "it keeps AR, which is easier to play on with than A[CH]."],
])("keeping %s instead of %s", (kept, instead, reason) => {
  expect(why([20, kept, 30], [22, instead, 15])).toBe(reason);
});

test("with an empty bag, a leave is not praised for what it may become", () => {
  expect(why([5, "", 15], [9, "S", 2], true)).toBe("it uses the last tiles and ends the game.");
  expect(why([5, "?", 15], [9, "S", 2], true)).toBe("it gains more by the end of the game.");
});
