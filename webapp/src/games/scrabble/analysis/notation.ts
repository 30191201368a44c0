import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { pieceAt } from "../../../ui/square.ts";
import type { Rules } from "../rules.ts";
import type { Play } from "../state.ts";
import type { Choice } from "./choice.ts";

export function columnLetter(column: number): string {
  return String.fromCharCode("A".charCodeAt(0) + column - 1);
}

/** Where a play's main word starts, as clubs write it: 8H runs across from row 8, column H, and H8 runs down. */
export function placeOf({ tiles }: Pick<Play, "tiles">, board: string[]): string {
  const row = Math.min(...tiles.map((tile) => tile.row));
  const column = Math.min(...tiles.map((tile) => tile.column));
  const neighbours = (down: number, right: number) => {
    let count = 0;
    while (pieceAt(board, { row: row + down * (count + 1), column: column + right * (count + 1) })) count++;
    return count;
  };
  const [left, above] = [neighbours(0, -1), neighbours(-1, 0)];
  // The main word of a single tile is the longer of its two.
  const across =
    tiles.length > 1 ? tiles.every((tile) => tile.row === row) : left + neighbours(0, 1) >= above + neighbours(1, 0);
  return across ? row + columnLetter(column - left) : columnLetter(column) + (row - above);
}

/** Loose tiles in a row. One with two letters is in brackets, or CH could be a C and an H. */
export function spellTiles(letters: string, rules: Pick<Rules, "spell">): string {
  const faces = [...letters].map((letter) => rules.spell(letter));
  return faces.map((face) => (face.length > 1 ? `[${face}]` : face)).join("");
}

/** Such as "8H WORD" or "Exchange QV". */
export function nameOf({ play, exchangedTiles }: Choice, board: string[], rules: Pick<Rules, "spell">): string {
  if (play) return `${placeOf(play, board)} ${play.words[0]?.text}`;
  return exchangedTiles ? t`Exchange ${{ tiles: spellTiles(exchangedTiles, rules) }}` : t`Skip turn`;
}

export function equityText(equity: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return i18n.number(Math.round(equity * 10) / 10 || 0, digits).replace("-", "−");
}

export function chanceText(chance: number): string {
  return i18n.number(chance, { style: "percent" });
}
