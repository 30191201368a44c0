import { spellTiles } from "../analysis/notation.ts";
import { acceptance, deed, signed } from "../narration.ts";
import type { Rules } from "../rules.ts";
import type { GameRecord, Line, Step } from "./record.ts";

/** A turn's note, and the lines after it that are no turns, with theirs. A pass among them let a play go out. */
export function Asides({ record, rules, step }: { record: GameRecord; rules: Rules; step: Step }) {
  if (!step.note && step.asides.length === 0) return null;
  return (
    <div className="asides">
      <Note line={step} />
      {step.asides.map((line, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place in the log
        <div key={place}>
          <p>
            {line.turn.kind === "PASS"
              ? acceptance(record.nameOf(line.turn.seat))
              : deed(line.turn, record.nameOf(line.turn.seat), (tiles) => spellTiles(tiles, rules))}{" "}
            {line.turn.score !== 0 && <b>{signed(line.turn.score)}</b>}
          </p>
          <Note line={line} />
        </div>
      ))}
    </div>
  );
}

function Note({ line }: { line: Line }) {
  return line.note && <blockquote dir="auto">{line.note}</blockquote>;
}
