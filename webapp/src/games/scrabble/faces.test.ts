import { expect, test } from "vitest";
import { hintText } from "./casual/hint.ts";
import { deed } from "./narration.ts";
import type { Turn } from "./state.ts";

const spell = (letters: string) => letters.replace("Č", "CH");

test("a leftover CH counts as one tile", () => {
  const turn: Turn = {
    badWords: [],
    seat: 1,
    kind: "RACK_PENALTY",
    exchanged: null,
    leftover: "Č",
    score: -5,
    total: 0,
    play: null,
  } as const;
  expect(deed(turn, null, spell)).toBe("You had 1 tile left over (CH)");
});

test("a hint names the tiles to exchange by their faces", () => {
  const nowhere = { row: null, column: null, down: null, length: null, play: null };
  const hint = { ...nowhere, kind: "EXCHANGE", exchangedTiles: "CČÑ", isWhole: true } as const;
  expect(hintText(hint, spell)).toBe("No word fits. Try exchanging C CH Ñ.");
});
