import { expect, test } from "vitest";
import { capital, spell, wordsOf } from "./spelling.ts";

test("a phrase is read out with its punctuation named and its accents kept", () => {
  expect(spell("_'t è-ß!")).toBe("blank, apostrophe, T; next word: È, hyphen, ß, exclamation mark");
});

test("each character takes one place, hidden or found", () => {
  expect(wordsOf("ẹ\u0301ß 🎂").map((word) => word.map(capital))).toEqual([["Ẹ\u0301", "ß"], ["🎂"]]);
});
