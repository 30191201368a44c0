import { expect, test } from "vitest";
import { emptyPosition, readPosition, writePosition } from "./position.ts";

const read = (search: string) => readPosition(new URLSearchParams(search));

test("a position comes back from its address", () => {
  const board = emptyPosition.board.with(7, "Ñ......ČUřO...A");
  const position = { board, rack: "AĽ?", score: -4, against: 312 };
  const parts = writePosition(position);
  expect(parts.board).toContain("-15-Ñ6ČUřO3A-15-");
  expect(read(String(new URLSearchParams(parts)))).toEqual(position);
});

test("what the address leaves out is empty", () => {
  expect(read("")).toEqual(emptyPosition);
  expect(read("rack=QI")).toEqual({ ...emptyPosition, rack: "QI" });
});

test.each([
  "board=15-15-7CA",
  `board=${"15-".repeat(14)}16`,
  `board=${"15-".repeat(14)}14*`,
  "rack=ABCDEFGH",
  "rack=A1",
  "score=1.5",
  "against=many",
  "score=10000",
])("%s is no position", (search) => {
  expect(read(search)).toBeUndefined();
});
