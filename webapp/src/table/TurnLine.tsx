import { t } from "@lingui/core/macro";
import { useServerNow } from "../api/clock.ts";
import type { Game } from "../api/game.ts";
import { seatOnTurn } from "../play/seats.ts";
import { useIsLate } from "../play/useMoves.ts";
import { Icon } from "../ui/Icon.tsx";
import { clockFace } from "../wording.ts";
import { standing } from "./standing.ts";

const tickMs = 250;
const urgentMs = 15_000;

export function TurnLine({ game, note, cutOff }: { game: Game; note?: string; cutOff: boolean }) {
  const mine = seatOnTurn(game)?.isMine === true;
  const late = useIsLate(game);
  return (
    <div className="turn-line" data-mine={mine}>
      <h2 className="clipped">{late ? t`Move not sent yet` : standing(game)}</h2>
      <span className="unseen" aria-live="polite">
        {late && t`Your move hasn’t got through. Still trying…`}
      </span>
      {game.seats.some((seat) => seat.isMine) ? <small>{note}</small> : <span className="badge">{t`Watching`}</span>}
      {game.deadline && (
        <Countdown deadline={Date.parse(game.deadline)} mine={mine} clock={game.clock} cutOff={cutOff} />
      )}
    </div>
  );
}

interface CountdownProps {
  deadline: number;
  mine: boolean;
  clock: Game["clock"];
  cutOff: boolean;
}

function Countdown({ deadline, mine, clock, cutOff }: CountdownProps) {
  const left = deadline - useServerNow(tickMs, cutOff);
  const urgent = left <= urgentMs;
  // Until overtime, the seat's own clock says the same.
  const shown = !clock || Math.max(left, 0) < clock.overtimeSeconds * 1000;
  const label = clock ? t`Overtime` : cutOff && t({ message: "not live", context: "clock" });
  return (
    <>
      {shown && (
        <span className="countdown" role="timer" aria-label={t`Time left for this turn`} data-urgent={urgent}>
          {label ? <small>{label}</small> : <Icon name="clock" />}
          {clockFace(left)}
        </span>
      )}
      <span className="unseen" aria-live="assertive">
        {urgent && mine && t`Your time is nearly up.`}
      </span>
    </>
  );
}
