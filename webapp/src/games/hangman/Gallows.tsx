import "./gallows.css";
import { t } from "@lingui/core/macro";

// biome-ignore format: a row for each part of the usual five
const strokes = [
  "M38 150C37 110 39 56 38 12", "M30 14C58 12 92 14 122 13", "M39 42L66 14",
  "M112 14V36", "M112 36a14 14 0 1 0 .1 0",
  "M112 64C113 78 111 92 112 104",
  "M112 73C104 79 98 86 93 94", "M112 73C120 79 126 86 131 94",
  "M112 104C107 114 102 123 96 132", "M112 104C117 114 122 123 128 132",
];
/** The strokes that begin a part. A drawing of n parts uses the first n. */
const starts = [0, 3, 6, 8, 5, 1, 4, 2, 7, 9];

/** A chalk drawing that gains a part with each miss. What is still to come shows faintly. */
export function Gallows({ drawn, total = 5 }: { drawn: number; total?: number }) {
  const cuts = starts.slice(0, total).sort();
  const steps = cuts.map((cut, step) => strokes.slice(cut, cuts[step + 1]));
  return (
    <svg className="gallows" viewBox="0 0 160 160" role="img" aria-label={t`Gallows: ${drawn} of ${total} parts drawn`}>
      <path className="chalk" d="M12 151C50 149 108 152 148 150" />
      {steps.map((part, step) => (
        <g key={part[0]} className={step < drawn ? "chalk drawn" : "chalk to-come"}>
          {part.map((stroke) => (
            <path key={stroke} d={stroke} pathLength={step < drawn ? 1 : undefined} />
          ))}
        </g>
      ))}
    </svg>
  );
}
