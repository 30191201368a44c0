import { t } from "@lingui/core/macro";
import type { KeyboardEvent, PointerEvent } from "react";
import type { Draft, DraftAction, RackTile } from "./draft.ts";
import type { Rules } from "./rules.ts";
import { Tile, tileName } from "./Tile.tsx";

interface RackProps {
  draft: Draft;
  rules: Rules;
  dragged: number | undefined;
  /** The slot under a tile that is being dragged. */
  target: number | undefined;
  dispatch(action: DraftAction): void;
  onGrab(tile: RackTile, event: PointerEvent): void;
}

/** A drafted tile keeps its slot, so that the others do not shift under a finger. */
export function Rack({ draft, rules, dragged, target, dispatch, onGrab }: RackProps) {
  function arrow(event: KeyboardEvent<HTMLElement>, id: number, index: number) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.shiftKey) dispatch({ type: "rack", id, index: index + step });
    else event.currentTarget.parentElement?.querySelectorAll("button")[index + step]?.focus();
  }

  return (
    <div className="rack" role="group" aria-label={t`Your rack`}>
      {draft.tiles.map((tile, index) => {
        const { id, face, at } = tile;
        const name = tileName({ face, rules });
        return (
          <button
            key={id}
            type="button"
            data-slot={index}
            data-target={index === target || undefined}
            aria-label={at ? t`Take back ${name}` : name}
            aria-pressed={at ? undefined : id === draft.selected}
            onClick={() => dispatch({ type: "tapTile", id })}
            onKeyDown={(event) => arrow(event, id, index)}
            onPointerDown={(event) => at || onGrab(tile, event)}
            // The focus stays on the board, where Enter plays the word.
            onMouseDown={(event) => event.preventDefault()}
          >
            {!at && <Tile face={face} rules={rules} look={id === dragged ? "lifted" : undefined} />}
          </button>
        );
      })}
    </div>
  );
}
