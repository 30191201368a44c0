import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import { explain } from "../../../api/errors.ts";
import { Choices } from "../analysis/Choices.tsx";
import { type Choice, keyOf } from "../analysis/choice.ts";
import { nameOf } from "../analysis/notation.ts";
import { useAnalysis } from "../analysis/useAnalysis.ts";
import type { Rules } from "../rules.ts";
import { gradeOf } from "./grade.ts";
import { bagBefore, type Step } from "./record.ts";
import { whyBetter } from "./why.ts";

/** A deep analysis weighs this many moves anyway, and the move that was made may be among them. */
const deepMoves = 12;
const shownMoves = 5;

interface VerdictProps {
  step: Step;
  played: Choice;
  lexicon: string;
  rules: Rules;
  /** Only "shown" gives the better move away. */
  mode: "shown" | "hidden" | "retrying";
  /** The move on the board, unless it is the one that was made. */
  chosen: Choice | undefined;
  onChoose(choice: Choice | undefined): void;
  onReveal(): void;
  onRetry(): void;
}

/** The move that was made beside the best ones, and a sentence on the difference. */
export function Verdict(props: VerdictProps) {
  const { step, played, lexicon, rules, mode, chosen, onChoose, onReveal, onRetry } = props;
  const { board, rack, leads } = step;
  const [deep, setDeep] = useState(false);
  const analysis = useAnalysis(
    { board, rack: rack ?? "", lead: leads[0] ?? 0, depth: "DEEP", first: deepMoves, lexicon },
    !deep,
  );
  // On a phone, the top of the list has scrolled under the board by the time its button is in reach.
  const top = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (analysis.choices) top.current?.scrollIntoView({ block: "nearest" });
  }, [analysis.choices]);
  if (mode === "retrying")
    return <p>{t`Place tiles as in a game, then press the play button to have your move judged.`}</p>;

  const isPlayed = (choice: Choice) => keyOf(choice) === keyOf(played);
  const others = mode === "shown" ? step.choices.filter((choice) => !isPlayed(choice)) : [];
  const deepChoices =
    mode === "shown" ? analysis.choices?.filter((choice, rank) => rank < shownMoves || isPlayed(choice)) : undefined;
  const playedTag = step.turn.play && !played.play ? t`challenged off` : t`played`;
  const retry = (
    <button type="button" className={mode === "hidden" ? "button primary" : "button"} onClick={onRetry}>
      {t`Try this turn again`}
    </button>
  );

  function sentence() {
    if (mode === "hidden") return t`There was a better move. Can you find it?`;
    if (analysis.thinking) return t`Playing each move on…`;
    if (deepChoices?.[0]) {
      return t`Looking further ahead, ${{ move: nameOf(deepChoices[0], board, rules) }} comes out on top.`;
    }
    const [best = played] = step.choices;
    const grade = gradeOf(step);
    if (grade === "best") return t`Well played! No move was better.`;
    if (grade === "unlisted") return t`The best move with listed words was ${{ move: nameOf(best, board, rules) }}.`;
    return whyBetter(best, played, { board, rules, bagIsEmpty: bagBefore(step, rules) === 0 });
  }

  return (
    <>
      <p ref={top} className="why" role="status">
        {sentence()}
      </p>
      {mode === "hidden" && (
        <div className="buttons">
          {retry}
          <button type="button" className="button" onClick={onReveal}>
            {t`Show it`}
          </button>
        </div>
      )}
      <Choices
        label={t`Moves`}
        choices={deepChoices ?? [played, ...others]}
        board={board}
        rules={rules}
        chances={deepChoices !== undefined}
        chosen={chosen ?? played}
        onChoose={(choice) => onChoose(isPlayed(choice) ? undefined : choice)}
        tagOf={(choice) => (isPlayed(choice) ? playedTag : undefined)}
      />
      {mode === "shown" && (
        <div className="buttons">
          {/* The server plays on against one opponent. */}
          {leads.length === 1 && (
            <button type="button" className="button" onClick={() => setDeep(!deep)}>
              {analysis.thinking ? t`Stop thinking` : deep ? t`Quick analysis` : t`Deep analysis`}
            </button>
          )}
          {retry}
        </div>
      )}
      {analysis.refusal && (
        <p className="refusal" role="alert">
          {explain(analysis.refusal)}
        </p>
      )}
    </>
  );
}
