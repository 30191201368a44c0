import { plural, t } from "@lingui/core/macro";
import { type Square, sameSquare } from "../../../ui/square.ts";
import type { Rules } from "../rules.ts";
import type { Scrabble } from "../state.ts";

export type Hint = NonNullable<Scrabble["hint"]>;

/** A square that a hint points at, with the letter to put there once that is known. */
export interface Clue extends Square {
  letter?: string | undefined;
}

export function cluesOf(hint: Hint | null): Clue[] {
  if (!hint?.row || !hint.column) return [];
  const { row, column, down, length, play } = hint;
  return Array.from({ length: length ?? 1 }, (_, step) => {
    const square = down ? { row: row + step, column } : { row, column: column + step };
    return { ...square, letter: play?.tiles.find((tile) => sameSquare(tile, square))?.letter };
  });
}

export function hintText(
  { kind, row, column, down, length, play, exchangedTiles }: Hint,
  spell: Rules["spell"],
): string {
  if (kind === "EXCHANGE")
    return t`No word fits. Try exchanging ${{ tiles: [...(exchangedTiles ?? "")].map(spell).join(" ") }}.`;
  if (kind === "PASS") return t`No word fits, so skip this turn.`;
  if (play) {
    const { score } = play;
    const word = play.words[0]?.text ?? "";
    return t`Try ${word}, for ${plural(score, { one: "# point", other: "# points" })}.`;
  }
  if (length) return t`The word fills the ${length} marked squares.`;
  return down
    ? t`A word goes down from row ${{ row: row ?? 0 }}, column ${{ column: column ?? 0 }}.`
    : t`A word goes across from row ${{ row: row ?? 0 }}, column ${{ column: column ?? 0 }}.`;
}
