import "./seatClock.css";
import { t } from "@lingui/core/macro";
import { useServerNow } from "../api/clock.ts";
import type { Seat } from "../api/game.ts";
import { isolate } from "../names.ts";
import { Icon } from "../ui/Icon.tsx";
import { clockFace } from "../wording.ts";
import { type ClockedGame, type ClockedSeat, isRunning, readClock } from "./clockReading.ts";

const tickMs = 250;
const restingTickMs = 60_000;

interface SeatClockProps {
  game: ClockedGame;
  seat: ClockedSeat & Pick<Seat, "bot" | "isMine">;
  /** Whose clock it is, for a screen reader. */
  name: string;
  /** Only the server knows whether time is passing, since it gives back what its own outages take. */
  cutOff: boolean;
}

/** One seat's game clock. It draws nothing without a clock, or for the computer. */
export default function SeatClock({ game, seat, name, cutOff }: SeatClockProps) {
  const running = isRunning(game, seat);
  const { leftMs, isLow, cost } = readClock(game, seat, useServerNow(running ? tickMs : restingTickMs, cutOff));
  if (!game.clock || seat.bot) return null;

  const low = isLow && game.turn !== null;
  const warning = cost > 0 ? t`Overtime is costing you ${cost} points.` : low && t`Your clock is running low.`;
  const note = cost > 0 ? t`−${cost} pts` : low && t({ message: "low", context: "clock" });
  return (
    <>
      <span
        className="seat-clock"
        role="timer"
        aria-label={t`${{ name: isolate(name) }}’s clock`}
        data-running={running}
        data-low={low || cost > 0}
      >
        <Icon name="clock" />
        {cost > 0 ? `−${clockFace(-leftMs)}` : clockFace(leftMs)}{" "}
        <small>{running && cutOff ? t({ message: "not live", context: "clock" }) : note}</small>
      </span>
      {seat.isMine && game.turn && (
        <span className="unseen" aria-live="polite">
          {warning}
        </span>
      )}
    </>
  );
}
