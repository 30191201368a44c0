import { pieceAt, type Square } from "../../../ui/square.ts";
import { axisOf, type Cursor } from "../draft.ts";
import type { Rules } from "../rules.ts";
import { blank, boardSize, rackSize } from "../state.ts";
import type { Position } from "./position.ts";

/** Where the next tile goes, and how. */
export interface Pen {
  /** Null for the rack. */
  cursor: Cursor | null;
  /** Whether the next letter on the board is a blank. */
  asBlank?: boolean;
}

export interface Setup {
  position: Position;
  pen: Pen;
}

/** How many tiles of a kind are on neither the board nor the rack. */
export function spare({ board, rack }: Position, face: string, rules: Pick<Rules, "countOf">): number {
  const faces = [...board.join("")].map((piece) => (piece === piece.toUpperCase() ? piece : blank));
  return rules.countOf(face) - [...faces, ...rack].filter((each) => each === face).length;
}

/**
 * Adds a tile to the rack, or puts it under the cursor in place of any other. On the board, `blank` only says
 * what the next letter is. It refuses a full rack, and a tile of which the set has no more.
 */
export function put(setup: Setup, letter: string, rules: Pick<Rules, "countOf">): Setup | "full" | "none left" {
  const { position, pen } = setup;
  const { cursor, asBlank } = pen;
  if (!cursor) {
    if (position.rack.length >= rackSize) return "full";
    if (spare(position, letter, rules) <= 0) return "none left";
    return { pen, position: { ...position, rack: position.rack + letter } };
  }
  if (letter === blank && asBlank) return { position, pen: { cursor } };
  if (spare(withPiece(position, cursor, "."), asBlank ? blank : letter, rules) <= 0) return "none left";
  if (letter === blank) return { position, pen: { cursor, asBlank: true } };
  return {
    position: withPiece(position, cursor, asBlank ? letter.toLowerCase() : letter),
    pen: { cursor: moved(cursor, 1) },
  };
}

/** Takes away the rack's last tile, or the one under the cursor, or else the one before it. */
export function erase({ position, pen }: Setup): Setup {
  if (!pen.cursor) return { pen, position: { ...position, rack: position.rack.slice(0, -1) } };
  const cursor = pieceAt(position.board, pen.cursor) ? pen.cursor : moved(pen.cursor, -1);
  return { position: withPiece(position, cursor, "."), pen: { cursor } };
}

function withPiece(position: Position, { row, column }: Square, piece: string): Position {
  const line = [...(position.board[row - 1] ?? "")].with(column - 1, piece).join("");
  return { ...position, board: position.board.with(row - 1, line) };
}

/** At the edge of the board the cursor stays put. */
function moved(cursor: Cursor, steps: number): Cursor {
  const axis = axisOf(cursor);
  return { ...cursor, [axis]: Math.min(Math.max(cursor[axis] + steps, 1), boardSize) };
}
