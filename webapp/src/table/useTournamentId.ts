import type { Game } from "../api/game.ts";
import { useHistoryState } from "../ui/useHistoryState.ts";

/** The tournament to go back to. The API names it only to the players, so its page tells those who come to watch. */
export function useTournamentId(game: Game): string | null {
  const [cameFrom] = useHistoryState<string | null>("tournamentId", null);
  return game.tournamentId ?? cameFrom;
}
