import "./gallows.css";
import { t } from "@lingui/core/macro";

const steps = [
  ["M38 150C37 110 39 56 38 12", "M30 14C58 12 92 14 122 13", "M39 42L66 14"],
  ["M112 14V36", "M112 36a14 14 0 1 0 .1 0"],
  ["M112 64C113 78 111 92 112 104"],
  ["M112 73C104 79 98 86 93 94", "M112 73C120 79 126 86 131 94"],
  ["M112 104C107 114 102 123 96 132", "M112 104C117 114 122 123 128 132"],
];

/** A chalk drawing that gains one of five parts with each miss. What is still to come shows faintly. */
export function Gallows({ drawn }: { drawn: number }) {
  return (
    <svg
      className="gallows"
      viewBox="0 0 160 160"
      role="img"
      aria-label={t`Gallows: ${drawn} of ${{ total: steps.length }} parts drawn`}
    >
      <path className="chalk" d="M12 151C50 149 108 152 148 150" />
      {steps.map((strokes, step) => (
        <g key={strokes[0]} className={step < drawn ? "chalk drawn" : "chalk to-come"}>
          {strokes.map((stroke) => (
            <path key={stroke} d={stroke} pathLength={step < drawn ? 1 : undefined} />
          ))}
        </g>
      ))}
    </svg>
  );
}
