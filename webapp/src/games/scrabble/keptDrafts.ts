import { createRecords } from "../../store.ts";
import { type Arrangement, type Draft, newDraft, type Position } from "./draft.ts";

const keptForMs = 30 * 86_400_000;

/** Whose draft it is. People who share a browser each have their own. */
export interface Owner {
  gameId: string;
  viewerId: string | undefined;
  /** Only at one screen, where the viewer has several. */
  seat?: number | undefined;
}

const kept = createRecords<Owner & Arrangement & { keptAt: number }>("draft");

export function keyOf({ gameId, viewerId, seat }: Owner): string {
  return seat ? `${gameId}.${viewerId}.${seat}` : `${gameId}.${viewerId}`;
}

export function keepDraft(owner: Owner, { tiles, history }: Arrangement) {
  kept.put(keyOf(owner), { ...owner, tiles, history, keptAt: Date.now() });
}

export function restoreDraft(owner: Owner, position: Position): Draft {
  return newDraft(
    position,
    kept.get().find((each) => keyOf(each) === keyOf(owner)),
  );
}

/** Drops the drafts that nobody has looked at for a month, and those of a game that is over. */
export function forgetDrafts(finishedGameId?: string) {
  for (const each of kept.get()) {
    if (each.gameId === finishedGameId || Date.now() - each.keptAt > keptForMs) kept.remove(keyOf(each));
  }
}
