import "./chart.css";
import { t } from "@lingui/core/macro";
import type { MouseEvent } from "react";
import { chanceText } from "../analysis/notation.ts";
import type { GameRecord, Step } from "./record.ts";
import { chanceAfter } from "./story.ts";
import { useTurnAddress } from "./useTurnAddress.ts";

const width = 320;
const plot = { left: 38, right: 310, top: 10, bottom: 100 };

interface ChanceChartProps {
  record: GameRecord;
  steps: Step[];
  /** The turns to mark and number. */
  marked: Step[];
}

/** Each player's chance to win, from the start to the result. A tap opens the nearest turn. */
export function ChanceChart({ record: { players, lines }, steps, marked }: ChanceChartProps) {
  const { goTo } = useTurnAddress();
  const last = lines.at(-1);
  const moments = [
    players.map(() => 1 / players.length),
    ...steps.map(({ winChances }) => winChances),
    ...(last && !last.number ? [last.winChances] : []),
  ];
  const stride = (plot.right - plot.left) / (moments.length - 1);
  const x = (moment: number) => plot.left + moment * stride;
  const y = (chance = 0) => plot.bottom - chance * (plot.bottom - plot.top);

  function open({ currentTarget, clientX }: MouseEvent) {
    const box = currentTarget.getBoundingClientRect();
    const nearest = Math.round((((clientX - box.left) / box.width) * width - plot.left) / stride);
    goTo(Math.min(Math.max(nearest, 1), steps.length));
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it is a shortcut, and links and buttons lead to every turn
    <svg
      className="chart"
      viewBox={`0 0 ${width} 118`}
      role="img"
      aria-label={t`Chart of each player’s chance to win, turn by turn`}
      onClick={open}
    >
      {[0, 0.5, 1].map((chance) => (
        <g key={chance} className="axis">
          <path d={`M${plot.left} ${y(chance)}H${plot.right}`} />
          <text x={plot.left - 6} y={y(chance) + 3}>
            {chanceText(chance)}
          </text>
        </g>
      ))}
      {players.map((_, index) => (
        <polyline
          // biome-ignore lint/suspicious/noArrayIndexKey: a player is known by their seat
          key={index}
          data-seat={index + 1}
          points={moments.map((chances, moment) => `${x(moment)},${y(chances[index])}`).join(" ")}
        />
      ))}
      {marked.map((step, place) => (
        <g key={step.number} className="mark" data-seat={step.turn.seat}>
          <path d={`M${x(step.number)} ${plot.top}V${plot.bottom + 4}`} />
          <circle cx={x(step.number)} cy={y(chanceAfter(step))} r={4} />
          <text x={x(step.number)} y={plot.bottom + 15} dx={elbowRoom(marked, place, stride)}>
            {step.number}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** Moves a mark's number away from a neighbour that it would touch. */
function elbowRoom(marked: Step[], place: number, stride: number): number {
  const crowding = (other: number) =>
    Math.max(
      0,
      15 - Math.abs((marked[other]?.number ?? Number.POSITIVE_INFINITY) - (marked[place]?.number ?? 0)) * stride,
    );
  return crowding(place - 1) - crowding(place + 1);
}

/** A sample of a seat's line. Lines differ in their dashes as well as their colour. */
export function LineSample({ seat }: { seat: number }) {
  return (
    <svg className="chart sample" viewBox="0 0 24 8" aria-hidden="true">
      <polyline data-seat={seat} points="1,4 23,4" />
    </svg>
  );
}
