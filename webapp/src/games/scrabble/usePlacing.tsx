import { plural, t } from "@lingui/core/macro";
import { type PointerEvent, useRef } from "react";
import type { Square } from "../../ui/square.ts";
import { type Draft, type DraftAction, draftedAt, draftedTiles } from "./draft.ts";
import { BlankPicker } from "./Pickers.tsx";
import { Rack } from "./Rack.tsx";
import type { Rules } from "./rules.ts";
import type { Scrabble } from "./state.ts";
import { Tile } from "./Tile.tsx";
import { usePreview } from "./usePreview.ts";
import { useTileDrag } from "./useTileDrag.ts";

interface Placing {
  draft: Draft;
  change(action: DraftAction): void;
  position: Pick<Scrabble, "board" | "lexicon">;
  rules: Rules;
  /** The draft holds still while a move is on its way, so that a refusal finds it as it was. */
  held?: boolean;
  /** Whether the preview may tell good words from bad. */
  checksWords?: boolean;
}

/** Joins a draft to the board, the rack and the buttons, in a game or in a second try at one of its turns. */
export function usePlacing({ draft, change, position, rules, held, checksWords = true }: Placing) {
  const beforeTap = useRef(draft);
  const dispatch = (action: DraftAction) => held || change(action);
  const { drag, carried, grab } = useTileDrag(dispatch);
  const tiles = draftedTiles(draft);
  const preview = usePreview(position, tiles, checksWords);
  const noTiles = tiles.length === 0 ? t`Put some tiles on the board first.` : undefined;

  return {
    dispatch,
    tiles,
    preview,
    /** Why the drafted tiles cannot be played. */
    obstacle: noTiles ?? preview.problem,
    /** The drafted tiles, less one that is being dragged. */
    resting: tiles.filter((tile) => draftedAt(draft, tile)?.id !== drag?.tile.id),
    boardProps: {
      board: position.board,
      rules,
      score: preview.problem || drag ? undefined : preview.play?.score,
      cursor: draft.cursor,
      target: drag?.square,
      onPoint: (square: Square) => dispatch({ type: "point", square }),
      onTap(square: Square) {
        beforeTap.current = draft;
        dispatch({ type: "tapSquare", square });
      },
      onGrab(square: Square, event: PointerEvent) {
        const tile = draftedAt(draft, square);
        if (tile && !held) grab(tile, event);
      },
    },
    untap: () => dispatch({ type: "revert", to: beforeTap.current }),
    shuffle: { run: () => change({ type: "shuffle", weights: draft.tiles.map(Math.random) }) },
    recall: { run: () => dispatch({ type: "recall" }), obstacle: noTiles && t`All your tiles are on the rack.` },
    rack: (
      <Rack draft={draft} rules={rules} dragged={drag?.tile.id} target={drag?.slot} dispatch={dispatch} onGrab={grab} />
    ),
    carriedTile: (
      <div ref={carried} className="carried" data-aiming={drag?.square !== undefined} aria-hidden="true">
        {drag && <Tile face={drag.tile.face} letter={drag.tile.at?.letter} rules={rules} />}
      </div>
    ),
    blankPicker: draft.asking && (
      <BlankPicker rules={rules} onAnswer={(letter) => change({ type: "answer", letter })} />
    ),
  };
}

export function tooFewToExchange(count: number): string {
  return t`Too few to exchange: the bag has ${plural(count, { one: "# tile", other: "# tiles" })}.`;
}
