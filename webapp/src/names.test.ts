import { expect, test } from "vitest";
import { initialOf, isolate } from "./names.ts";

test.each([
  ["Émile", "Émile"],
  ["דוד", "\u2068דוד\u2069"],
  ["\u2069\u202eAnn", "\u2068Ann\u2069"],
])("%s cannot reorder the sentence around it", (name, isolated) => {
  expect(isolate(name)).toBe(isolated);
});

test.each([
  ["🇳🇱 Jan", "🇳🇱"],
  ["👨‍👩‍👧‍👦 Smiths", "👨‍👩‍👧‍👦"],
  ["E\u0301mile", "E\u0301"],
  ["\u200fדוד", "ד"],
])("the initial of %s is whole", (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});
