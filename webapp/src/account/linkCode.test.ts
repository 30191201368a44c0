import { expect, test } from "vitest";
import { codeIn } from "./linkCode.ts";

const code = "abcdefghijklmnopqrstuvw234";

test.each([
  [`https://parlor.test/games/link#${code}`, code],
  [`Try this: http://192.168.1.5:8080/link#${code}. Love, Dad`, code],
  [` ${code.toUpperCase()}\n`, code],
  ["https://parlor.test/link", undefined],
  [`https://parlor.test/play/${code}`, undefined],
  ["hello", undefined],
])("the code in %j is %s", (pasted, expected) => {
  expect(codeIn(pasted)).toBe(expected);
});
