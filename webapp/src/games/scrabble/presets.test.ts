import { expect, test } from "vitest";
import { presetOf, withPreset } from "./presets.ts";

test("a preset replaces every rule but the word list", () => {
  const own = { turnSeconds: 60, scrabble: { lexicon: "fr", casual: true } };
  expect(withPreset(own, "club")).toEqual({
    clock: { seconds: 25 * 60, overtimeSeconds: 10 * 60 },
    scrabble: { lexicon: "fr", challenges: "FIVE_POINT" },
  });
  expect(withPreset(own, "standard")).toEqual({ scrabble: { lexicon: "fr" } });
});

test("rules are known as a preset however they were reached, and only then", () => {
  expect(presetOf({})).toBe("standard");
  expect(presetOf({ scrabble: { lexicon: "fr", casual: true, challenges: "VOID" } })).toBe("family");
  const scrabble = { challenges: "FIVE_POINT", casual: false } as const;
  expect(presetOf({ scrabble, clock: { seconds: 1500, incrementSeconds: 0, overtimeSeconds: 600 } })).toBe("club");
  expect(presetOf({ scrabble, clock: { seconds: 1500, incrementSeconds: 5, overtimeSeconds: 600 } })).toBeUndefined();
  expect(presetOf({ turnSeconds: 60 })).toBeUndefined();
});
