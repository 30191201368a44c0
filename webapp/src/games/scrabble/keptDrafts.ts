import { type Belonging, belongings } from "../../play/belongings.ts";
import { type Arrangement, type Draft, newDraft, type Position } from "./draft.ts";

/** Whose draft it is. People who share a browser each have their own. */
interface Owner {
  gameId: string;
  playerId: string | null;
  /** Only at one screen, where the viewer has several. */
  seat?: number | undefined;
}

const kept = belongings<Owner & Arrangement & Belonging>("draft");

export function keyOf({ gameId, playerId, seat }: Owner): string {
  return seat ? `${gameId}.${playerId}.${seat}` : `${gameId}.${playerId}`;
}

export function keepDraft(owner: Owner, { tiles, history }: Arrangement) {
  kept.put(keyOf(owner), { ...owner, tiles, history, madeAt: Date.now() });
}

export function restoreDraft(owner: Owner, position: Position): Draft {
  return newDraft(
    position,
    kept.get().find((each) => keyOf(each) === keyOf(owner)),
  );
}

export function forgetDrafts(finishedGameId: string) {
  kept.removeAll(({ gameId }) => gameId === finishedGameId);
}
