import type { Summary } from "../api/game.ts";
import { isAwaited, isDeclined, seatOnTurn } from "../play/seats.ts";

function rank(game: Summary): number {
  if (game.tournamentId) return -1;
  if (isAwaited(game) || isDeclined(game)) return 0;
  if (seatOnTurn(game)?.isMine) return 1;
  return game.status === "IN_PROGRESS" ? 2 : 3;
}

/** Puts first a tournament's games, then those that the viewer can act on, and within each group the latest. */
export function byUrgency(a: Summary, b: Summary): number {
  return rank(a) - rank(b) || Date.parse(b.playedAt) - Date.parse(a.playedAt);
}
