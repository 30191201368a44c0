import type { Game, Seat } from "../api/game.ts";

export type ClockedGame = Pick<Game, "clock" | "deadline" | "turn">;
export type ClockedSeat = Pick<Seat, "number" | "clockSeconds">;

const pointsAMinute = 10;

export function isRunning({ deadline, turn }: ClockedGame, seat: ClockedSeat): boolean {
  return deadline !== null && turn?.number === seat.number;
}

/** What a seat's game clock shows at a time of the server's. `leftMs` is negative in overtime, which has a `cost`. */
export function readClock(game: ClockedGame, seat: ClockedSeat, now: number) {
  const { seconds = 0, overtimeSeconds = 0 } = game.clock ?? {};
  let leftMs = (seat.clockSeconds ?? 0) * 1000;
  if (game.deadline && isRunning(game, seat)) {
    // The deadline allows for outages. Past it, the clock waits for the server to end the turn.
    leftMs = Math.min(leftMs, Math.max(0, Date.parse(game.deadline) - now) - overtimeSeconds * 1000);
  }
  return {
    leftMs,
    isLow: leftMs <= 1000 * Math.max(seconds / 10, Math.min(20, seconds / 2)),
    cost: leftMs < 0 ? pointsAMinute * Math.ceil(-leftMs / 60_000) : 0,
  };
}
