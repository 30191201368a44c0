import { plural, t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { createPreference, useStore } from "../../../store.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { WithMeanings } from "../../../words/WordButton.tsx";
import { equityExplained } from "../analysis/Choices.tsx";
import { Coordinates } from "../analysis/Coordinates.tsx";
import type { Choice } from "../analysis/choice.ts";
import { chanceText, nameOf } from "../analysis/notation.ts";
import { Board } from "../Board.tsx";
import { narrate } from "../narration.ts";
import type { Rules } from "../rules.ts";
import { Stage } from "../Stage.tsx";
import type { PlacedTile } from "../state.ts";
import { unlistedText } from "../unlisted.ts";
import { ChanceChart, LineSample } from "./ChanceChart.tsx";
import { GradeBadge } from "./GradeBadge.tsx";
import { gradeOf } from "./grade.ts";
import { Asides } from "./Remarks.tsx";
import { Retry } from "./Retry.tsx";
import type { GameRecord, Step } from "./record.ts";
import { Stepper } from "./Stepper.tsx";
import { useTurnAddress } from "./useTurnAddress.ts";
import { Verdict } from "./Verdict.tsx";

const betterMoves = createPreference("better-moves", ["hidden", "shown"]);

interface TurnViewProps {
  record: GameRecord;
  rules: Rules;
  steps: Step[];
  step: Step;
  actions: ReactNode;
}

/** What the reader has done with the turn in sight. */
interface Visit {
  number: number;
  /** A move to show in place of the one that was made. */
  chosen?: Choice | undefined;
  revealed?: boolean;
  retrying?: boolean;
}

/** One turn on the board, beside what else could have been done. */
export function TurnView({ record, rules, steps, step, actions }: TurnViewProps) {
  const { linkTo } = useTurnAddress();
  const { number, turn, played } = step;
  const [visit, setVisit] = useState<Visit>({ number });
  if (visit.number !== number) setVisit({ number });
  const { chosen, revealed, retrying } = visit;
  const hiding = useStore(betterMoves) === "hidden";
  const hidden = hiding && !revealed && gradeOf(step) === "weak" && record.players[turn.seat - 1]?.isOwn === true;

  // The buttons that reveal a move, or begin or end a try, go away when they are pressed.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (retrying) scrollTo(0, 0);
    if (revealed || retrying !== undefined) heading.current?.focus({ preventScroll: true });
  }, [revealed, retrying]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new turn is read from its top
  useEffect(() => {
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [number]);
  const reveal = () => setVisit({ number, revealed: true, chosen: step.choices[0] });

  const play = chosen ? chosen.play : turn.play;
  const unlisted = unlistedText(turn.play);
  return (
    <div className="room" data-kind="SCRABBLE" data-retrying={retrying}>
      <h1 className="room-title">{t`Game review`}</h1>
      {retrying ? (
        <Retry
          step={step}
          lexicon={record.lexicon}
          rules={rules}
          onReveal={reveal}
          onClose={() => setVisit({ ...visit, retrying: false })}
        />
      ) : (
        <Stage
          board={
            <Coordinates>
              <Board
                board={step.board}
                rules={rules}
                groups={[{ look: chosen ? "suggested" : "last", tiles: play?.tiles ?? [] }]}
                score={chosen ? play?.score : play ? turn.score : undefined}
              />
            </Coordinates>
          }
          caption={
            <p aria-live="polite">
              <WithMeanings
                text={chosen ? suggestionText(chosen, step, rules) : narrate(turn, record.nameOf(turn.seat))}
                words={play?.words.map(({ text }) => text) ?? []}
                lexicon={record.lexicon}
              />
            </p>
          }
          moment={chosen ?? number}
          aids={{ board: boardWith(step.board, play?.tiles ?? []), lexicon: record.lexicon }}
        >
          <Stepper step={step} count={steps.length} rules={rules} />
        </Stage>
      )}

      <section className="details card" aria-label={t`This turn`}>
        <header>
          <Link {...linkTo()} className="button quiet">
            <Icon name="back" />
            {t`Story`}
          </Link>
          <h2 ref={heading} tabIndex={-1} aria-live="polite">
            {t`Turn ${number} of ${{ total: steps.length }}`}
          </h2>
          <GradeBadge line={step} />
        </header>
        {unlisted && <p className="unlisted">{unlisted}</p>}
        {played ? (
          <Verdict
            key={number}
            step={step}
            played={played}
            lexicon={record.lexicon}
            rules={rules}
            mode={retrying ? "retrying" : hidden ? "hidden" : "shown"}
            chosen={chosen}
            onChoose={(choice) => setVisit({ ...visit, chosen: choice })}
            onReveal={reveal}
            onRetry={() => setVisit({ ...visit, chosen: undefined, retrying: true })}
          />
        ) : (
          <p>{t`This turn can’t be judged, because its rack or its move isn’t fully known.`}</p>
        )}
        {!retrying && <Asides record={record} rules={rules} step={step} />}
      </section>

      <div className="extras">
        <section className="card" aria-label={t`Chance to win`}>
          <h2>{t`Chance to win`}</h2>
          <ChanceChart record={record} steps={steps} marked={[step]} />
          <ul className="chances">
            {record.players.map(({ name }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a player is known by their seat
              <li key={index}>
                <LineSample seat={index + 1} />
                <bdi className="clipped">{name}</bdi>
                <b>{chanceText(step.winChances[index] ?? 0)}</b>
              </li>
            ))}
          </ul>
        </section>
        <small>{equityExplained()}</small>
        <label className="check">
          <input type="checkbox" checked={hiding} onChange={() => betterMoves.set(hiding ? "shown" : "hidden")} />
          {t`Let me look for a better move before I see it`}
        </label>
        {actions}
      </div>
    </div>
  );
}

function suggestionText(choice: Choice, { board }: Step, rules: Rules): string {
  const words = nameOf(choice, board, rules);
  if (!choice.play) return words;
  return t`${words} would have scored ${plural({ score: choice.play.score }, { one: "# point", other: "# points" })}.`;
}

/** A board with a play on it, so that a tap finds the words that the play forms. */
function boardWith(board: string[], tiles: PlacedTile[]): string[] {
  const rows = board.map((row) => [...row]);
  for (const { row, column, letter } of tiles) rows[row - 1]?.splice(column - 1, 1, letter);
  return rows.map((row) => row.join(""));
}
