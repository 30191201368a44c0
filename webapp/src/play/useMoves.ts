import type { Game, Summary } from "../api/game.ts";
import { session } from "../api/session.ts";
import { useStore } from "../store.ts";
import { useSettled } from "../ui/useSettled.ts";
import { outbox, type Posted, post, unsentIn } from "./outbox.ts";

/**
 * A move is `pending` until the game shows it or it is refused: drawing those is all that an instant
 * move and its rollback take. It may have been made before a reload, or in another tab.
 */
export function useMoves<Move>({ game }: { game: Game }) {
  const pending = useUnsent()(game).map(({ move }) => move as Move);
  return { play: (move: Move) => post(game, move), pending };
}

/** Returns a function that gives a game's unsent moves, and draws the component again when they change. */
export function useUnsent(): (game: Summary) => Posted[] {
  useStore(outbox);
  useStore(session);
  return unsentIn;
}

// A move that is answered sooner than this is not worth a word.
const patienceMs = 1000;

/** Whether a move in this game has gone unanswered for long enough to say so. */
export function useIsLate(game: Game): boolean {
  return useSettled(useUnsent()(game).length > 0, patienceMs);
}
