import { useEffect, useEffectEvent } from "react";
import { sameSquare } from "../../../ui/square.ts";
import type { PlacedTile, Turn } from "../state.ts";
import { isWithdrawn } from "./log.ts";

/**
 * A page that never saw a play on the board, because it was challenged off so soon, finds the same rack and
 * board as before it. So the play is still drafted, and has to be recalled.
 */
export function useRecallWithdrawn(turns: Turn[], drafted: PlacedTile[], recall: () => void) {
  const line = turns.findLastIndex((_, index) => isWithdrawn(turns, index));
  const recallIfDrafted = useEffectEvent((withdrawn: number) => {
    const isDrafted = (tile: PlacedTile) => drafted.some((own) => sameSquare(own, tile) && own.letter === tile.letter);
    if (turns[withdrawn]?.play?.tiles.every(isDrafted)) recall();
  });
  useEffect(() => recallIfDrafted(line), [line]);
}
