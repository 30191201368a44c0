import { expect, test } from "vitest";
import { columnsFor } from "./columns.ts";

test.each([
  ["a short word is not blown up", [3], 9],
  ["a long word stays whole", [14, 2], 14],
  ["many short words get longer lines, and not more of them", Array(12).fill(4), 14],
  ["a word too long to read is broken", [60], 20],
])("%s", (_, lengths, columns) => {
  expect(columnsFor(lengths)).toBe(columns);
});
