import "./board.css";
import { t } from "@lingui/core/macro";
import { type PointerEvent, useState } from "react";
import { Grid, squareName } from "../../ui/Grid.tsx";
import { pieceAt, type Square, sameSquare } from "../../ui/square.ts";
import type { Clue } from "./casual/hint.ts";
import type { Cursor } from "./draft.ts";
import type { Rules } from "./rules.ts";
import { blank, type PlacedTile } from "./state.ts";
import { Print, Tile, tileName } from "./Tile.tsx";

const centre = { row: 8, column: 8 };

/** Where a score may be pinned beside a tile, the best place last. It never covers another tile. */
const around = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [-1, 1],
  [1, 1],
  [1, 0],
  [0, 1],
] as const;

const lookNames = () => ({
  last: t`last play`,
  drafted: t`not played yet`,
  sent: t`being played`,
  suggested: t`suggested`,
});

interface BoardProps {
  board: string[];
  rules: Rules;
  /** Tiles that stand out, whether `board` has them or not. A later group is drawn over an earlier one. */
  groups: { look: keyof ReturnType<typeof lookNames>; tiles: PlacedTile[] }[];
  /** A score to pin beside the last group. */
  score?: number | undefined;
  /** The squares that a hint points at. */
  clues?: Clue[];
  cursor?: Cursor | null;
  /** The square under a tile that is being dragged. */
  target?: Square | undefined;
  describedBy?: string;
  onPoint?(square: Square): void;
  onTap?(square: Square): void;
  onGrab?(square: Square, event: PointerEvent): void;
}

/** Draws a position and reports what is done to it. It knows no rules. */
export function Board({
  board,
  rules,
  groups,
  score,
  clues,
  cursor,
  target,
  describedBy,
  onPoint,
  onTap,
  onGrab,
}: BoardProps) {
  const [resting, setResting] = useState<Square>(centre);
  // The focus stays where the cursor last was.
  if (cursor && !sameSquare(cursor, resting)) setResting(cursor);
  const pinned = (groups.at(-1)?.tiles ?? [])
    .flatMap(({ row, column }) => around.map(([down, across]) => ({ row: row + down, column: column + across })))
    .findLast((square) => board[square.row - 1]?.[square.column - 1] && !tileOn(square) && !sameSquare(cursor, square));

  const looks = lookNames();

  function tileOn(square: Square) {
    for (const { look, tiles } of groups.toReversed()) {
      const tile = tiles.find((each) => sameSquare(each, square));
      if (tile) return { face: tile.blank ? blank : tile.letter, letter: tile.letter, rules, look };
    }
    const piece = pieceAt(board, square);
    const letter = piece?.toUpperCase();
    return letter ? { face: piece === letter ? letter : blank, letter, rules, look: undefined } : undefined;
  }

  function cell(square: Square) {
    const tile = tileOn(square);
    const premium = rules.premiumAt(square);
    const isCentre = sameSquare(centre, square);
    const direction = sameSquare(cursor, square) ? cursor?.direction : undefined;
    const contents = tile
      ? [tileName(tile), tile.look && looks[tile.look]]
      : [t`empty`, premium?.name, isCentre && t`start`];
    const clue = clues?.find((each) => sameSquare(each, square));
    const hint = clue && (clue.letter ? t`hint: ${{ letter: rules.spell(clue.letter) }}` : t`hint`);
    const typing = direction && (direction === "across" ? t`typing across` : t`typing down`);
    return {
      "aria-label": [squareName(square), ...contents, hint, typing].filter(Boolean).join(", "),
      "data-premium": premium?.kind,
      "data-holds": tile && (tile.look ?? "played"),
      "data-cursor": direction,
      "data-target": sameSquare(target, square) || undefined,
      // A finger hides the target, so its row and column point at it.
      "data-in-line": target?.row === square.row || target?.column === square.column || undefined,
      onClick() {
        setResting(square);
        onTap?.(square);
      },
      onPointerDown: (event: PointerEvent) => onGrab?.(square, event),
      children: (
        <>
          {tile ? <Tile {...tile} /> : isCentre ? <Star /> : <span className="premium">{premium?.mark}</span>}
          {clue && <span className="clue">{!tile && clue.letter && <Print letter={clue.letter} rules={rules} />}</span>}
          {score !== undefined && sameSquare(pinned, square) && <span className="score-pin">{score}</span>}
        </>
      ),
    };
  }

  return (
    <Grid
      className="board"
      label={t`Board`}
      describedBy={describedBy}
      size={board.length}
      focus={resting}
      onMove={onPoint ?? setResting}
      cell={cell}
    />
  );
}

function Star() {
  return (
    <svg className="star" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7z" />
    </svg>
  );
}
