import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Field } from "../../../ui/Form.tsx";
import { ListChoice } from "../../../words/ListChoice.tsx";
import { equityExplained } from "../analysis/Choices.tsx";
import { isScore, maxScore, type Position } from "./position.ts";

interface ParticularsProps {
  position: Position;
  lexicon: string;
  onChange(position: Position): void;
  onList(lexicon: string): void;
  onClear(): void;
}

/** What a position has beside its tiles, and how the page works. */
export function Particulars({ position, lexicon, onChange, onList, onClear }: ParticularsProps) {
  return (
    <section className="details card" aria-label={t`Position`}>
      <ListChoice value={lexicon} onChange={onList} />
      <div className="score-fields">
        <Score label={t`Your score`} value={position.score} onChange={(score) => onChange({ ...position, score })} />
        <Score
          label={t`Opponent’s score`}
          value={position.against}
          onChange={(against) => onChange({ ...position, against })}
        />
      </div>
      <button type="button" className="button" onClick={onClear}>
        {t`Clear the position`}
      </button>
      <small id="free-board-keys">
        {t`Pick a square or the rack, then tap or type letters. Pick a square twice to write downwards. For a blank on the board, choose “?” and then its letter.`}{" "}
        {t`The page’s address holds the position, so you can keep it or share it.`}
      </small>
      <small>
        {equityExplained()} {t`A deep analysis plays each move on, and ranks them by the chance to win.`}
      </small>
    </section>
  );
}

function Score({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }) {
  // What is typed on the way to a score, such as a lone minus, is not yet one.
  const [typed, setTyped] = useState<string>();
  return (
    <Field
      label={label}
      type="number"
      min={-maxScore}
      max={maxScore}
      value={typed ?? value}
      hint={isScore(Number(typed ?? value)) ? undefined : t`Give a whole number of up to four digits.`}
      onFocus={(event) => event.target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (isScore(Number(target.value))) onChange(Number(target.value));
      }}
    />
  );
}
