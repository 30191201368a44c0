import type { Summary } from "../api/game.ts";
import { isAwaited, seatOnTurn } from "../play/seats.ts";

function rank(game: Summary): number {
  if (isAwaited(game)) return 0;
  if (seatOnTurn(game)?.isMine) return 1;
  if (game.seats.some((seat) => seat.isMine && seat.isReserved)) return 2;
  return game.status === "IN_PROGRESS" ? 3 : 4;
}

/** Puts first the games that the viewer can act on, and within each group the latest. */
export function byUrgency(a: Summary, b: Summary): number {
  return rank(a) - rank(b) || Date.parse(b.playedAt) - Date.parse(a.playedAt);
}
