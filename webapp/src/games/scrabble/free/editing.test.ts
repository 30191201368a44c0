import { expect, test } from "vitest";
import { erase, put, type Setup } from "./editing.ts";
import { emptyPosition } from "./position.ts";

const rules = { countOf: (face: string) => ({ Q: 1, "?": 2 })[face] ?? 9 };
const onRack: Setup = { position: emptyPosition, pen: { cursor: null } };
const at = (column: number, { position } = onRack): Setup => ({
  position,
  pen: { cursor: { row: 1, column, direction: "across" } },
});
const topRow = ({ position }: Setup) => position.board[0];

function write(setup: Setup, letters: string): Setup {
  return [...letters].reduce((before, letter) => {
    const after = put(before, letter, rules);
    if (typeof after === "string") throw new Error(after);
    return after;
  }, setup);
}

test("letters run from the cursor over what is there, and stop at the edge", () => {
  expect(topRow(write(at(2, write(at(1), "CAT")), "?OTS"))).toBe("CoTS...........");
  expect(topRow(write(at(14), "ABC"))).toBe(".............AC");
});

test("the board and the rack share one set of tiles", () => {
  const used = write(at(1), "Q?Q?A");
  expect(put(used, "Q", rules)).toBe("none left");
  expect(put({ ...used, pen: onRack.pen }, "?", rules)).toBe("none left");
  expect(topRow(write(at(1, used), "Q?B"))).toBe("Qba............");
});

test("a rack holds seven", () => {
  expect(put(write(onRack, "AEINRS?"), "T", rules)).toBe("full");
});

test("erasing takes the tile under the cursor, or else the last one", () => {
  const cat = write(at(1), "CAT");
  expect(topRow(erase(erase(cat)))).toBe("C..............");
  expect(topRow(erase(at(2, cat)))).toBe("C.T............");
  expect(erase(write(onRack, "AB")).position.rack).toBe("A");
});
