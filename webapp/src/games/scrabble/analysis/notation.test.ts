import { expect, test } from "vitest";
import { equityText, placeOf, spellTiles } from "./notation.ts";

const board = Array.from({ length: 15 }, (_, index) => (index === 7 ? ".......CAT....." : ".".repeat(15)));

function place(...squares: [row: number, column: number][]): string {
  return placeOf({ tiles: squares.map(([row, column]) => ({ row, column, letter: "S", blank: false })) }, board);
}

test("a word across is named by its row first, and a word down by its column", () => {
  expect(place([9, 10], [9, 11])).toBe("9J");
  expect(place([9, 11], [8, 11])).toBe("K8");
  expect(place([15, 1], [15, 2])).toBe("15A");
});

test("a word starts at the tiles that it extends", () => {
  expect(place([8, 11], [8, 12])).toBe("8H");
  expect(place([9, 9], [10, 9])).toBe("I8");
});

test("a single tile runs the way of its word", () => {
  expect(place([8, 11])).toBe("8H");
  expect(place([8, 7])).toBe("8G");
  expect(place([9, 9])).toBe("I8");
  expect(place([7, 9])).toBe("I7");
  const corner = [".C.", ".A.", "A.."];
  expect(placeOf({ tiles: [{ row: 3, column: 2, letter: "T", blank: false }] }, corner)).toBe("B1");
});

test("a tile of two letters is told from two tiles", () => {
  expect(spellTiles("CÇH?", { spell: (letter) => (letter === "Ç" ? "CH" : letter) })).toBe("C[CH]H?");
});

test("equity has one decimal, and no minus before zero", () => {
  expect([12, -3.26, -0.01].map(equityText)).toEqual(["12.0", "−3.3", "0.0"]);
});
