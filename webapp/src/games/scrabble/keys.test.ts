import { expect, test } from "vitest";
import { capitalsOf, hasTile } from "./keys.ts";

test.each([
  ["é", "AE", "E"],
  ["ñ", "NÑ", "Ñ"],
  ["ñ", "N", "N"],
  ["ł", "LŁ", "Ł"],
  ["ä", "AÄ", "Ä"],
  ["ß", "S", "SS"],
])("%s among the tiles %s types %s", (key, tiles, typed) => {
  expect(capitalsOf(key, { alphabet: [...tiles] })).toEqual([...typed]);
});

test("A to Z can be typed until the tiles are known", () => {
  expect(hasTile("K", { alphabet: [] })).toBe(true);
  expect(hasTile("K", { alphabet: ["A", "Ñ"] })).toBe(false);
});
