import { expect, test } from "vitest";
import { faultIn } from "./placeholders.ts";

const message = "<0>{name}</0> has {count, plural, one {# tile} other {# tiles}}";

test("a translation may reorder values and have its own plural forms", () => {
  expect(faultIn("{count, plural, other {# Steine}} hat <0>{name}</0>", message)).toBeUndefined();
});

test.each([
  ["", /not translated/],
  ["<0>{nom}</0> {count, plural, other {#}}", /needs .*\{name\}/],
  ["{name} {count, plural, other {#}}", /needs .*<0>/],
  ["<0>{name}</0> {count, plural, one {#}}", /malformed.*other/],
  ["<0>{name}</0> {count, plural, other {# {extra}}}", /has .*\{extra\}/],
  ["<0>{name</0>", /malformed/],
])("the translation %j is refused", (translation, fault) => {
  expect(faultIn(translation, message)).toMatch(fault);
});
