import { plural, t } from "@lingui/core/macro";
import type { Game } from "../../api/game.ts";
import { seatName } from "../../play/seats.ts";
import type { Turn } from "./state.ts";

const plot = { left: 30, right: 312, top: 8, bottom: 104 };

interface ScoreChartProps {
  game: Game;
  steps: { turn: Turn; pointsMissed: number }[];
  current: number;
}

/** Each player's score turn by turn. Lines differ in their dashes as well as their colour. */
export function ScoreChart({ game, steps, current }: ScoreChartProps) {
  const totals = steps.map(({ turn }) => turn.total);
  const low = Math.min(0, ...totals);
  const high = Math.ceil(Math.max(1, ...totals) / 50) * 50;
  const x = (step: number) => plot.left + ((step + 1) / steps.length) * (plot.right - plot.left);
  const y = (total: number) => plot.bottom - ((total - low) / (high - low)) * (plot.bottom - plot.top);

  const lines = game.seats.map((seat) => {
    const own = steps.flatMap((step, index) => (step.turn.seat === seat.number ? { ...step, index } : []));
    const points = own.map(({ turn, index }) => `${x(index)},${y(turn.total)}`);
    return {
      seat,
      points: [`${x(-1)},${y(0)}`, ...points, `${plot.right},${y(seat.score ?? 0)}`].join(" "),
      scoreNow: own.findLast(({ index }) => index <= current)?.turn.total ?? 0,
      missed: own.reduce((sum, { pointsMissed }) => sum + pointsMissed, 0),
    };
  });

  return (
    <section className="card chart" aria-label={t`Scores`}>
      <svg viewBox="0 0 320 112" role="img" aria-label={t`Chart of the scores, turn by turn`}>
        {[0, high / 2, high].map((total) => (
          <g key={total}>
            <path className="axis" d={`M${plot.left} ${y(total)}H${plot.right}`} />
            <text x={plot.left - 6} y={y(total) + 3}>
              {total}
            </text>
          </g>
        ))}
        <path className="now" d={`M${x(current)} ${plot.top}V${plot.bottom}`} />
        {lines.map(({ seat, points }) => (
          <polyline key={seat.number} data-seat={seat.number} points={points} />
        ))}
        <circle data-seat={steps[current]?.turn.seat} cx={x(current)} cy={y(totals[current] ?? 0)} r={4} />
      </svg>
      <ul>
        {lines.map(({ seat, scoreNow, missed }) => (
          <li key={seat.number}>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <polyline data-seat={seat.number} points="1,4 23,4" />
            </svg>
            <bdi className="clipped">{seatName(game, seat)}</bdi>
            <small>{plural(missed, { one: "# point missed", other: "# points missed" })}</small>
            <b>{scoreNow}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
