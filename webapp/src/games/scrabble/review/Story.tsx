import "./story.css";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "../../../ui/Icon.tsx";
import { equityExplained } from "../analysis/Choices.tsx";
import { chanceText, equityText } from "../analysis/notation.ts";
import { narrate } from "../narration.ts";
import type { Rules } from "../rules.ts";
import { unlistedText } from "../unlisted.ts";
import { ChanceChart, LineSample } from "./ChanceChart.tsx";
import { GradeBadge } from "./GradeBadge.tsx";
import { Asides } from "./Remarks.tsx";
import type { GameRecord, Step } from "./record.ts";
import { chanceAfter, chanceGained, chanceMissed, finestOf, tallyOf, turningPoints } from "./story.ts";
import { useTurnAddress } from "./useTurnAddress.ts";

interface StoryProps {
  record: GameRecord;
  rules: Rules;
  steps: Step[];
  actions: ReactNode;
}

/** How the game went, with a way into each of its turns. */
export function Story({ record, rules, steps, actions }: StoryProps) {
  const { linkTo } = useTurnAddress();
  const turning = turningPoints(steps);
  const finest = finestOf(steps.filter(({ turn }) => record.players[turn.seat - 1]?.isOwn)) ?? finestOf(steps);
  return (
    <div className="story">
      <header>
        <h1>{t`Game review`}</h1>
        <Link {...linkTo(1)} className="button primary">
          {t`Turn by turn`}
        </Link>
      </header>

      <div>
        <Chapter title={t`Chance to win`}>
          <ChanceChart record={record} steps={steps} marked={turning} />
          <Tallies record={record} steps={steps} />
          {steps.some(({ played }) => !played) && <small>{t`Turns that can’t be judged are not counted.`}</small>}
          {!record.isComplete && <small>{t`The file stops before the end of the game.`}</small>}
        </Chapter>
        <Chapter title={t`The turns that mattered most`}>
          <ol className="turn-links">
            {turning.map((step) => (
              <li key={step.number}>
                <TurnLink record={record} step={step} remark={whatChanged(step)} />
              </li>
            ))}
          </ol>
        </Chapter>
        {finest && (
          <Chapter title={t`Well played!`}>
            <div className="turn-links">
              <TurnLink record={record} step={finest} />
            </div>
          </Chapter>
        )}
        <small>
          {equityExplained()} {t`Equity lost is how far a move falls short of the best one.`}
        </small>
      </div>

      <Chapter title={t`Every turn`}>
        <ol className="turn-links">
          {steps.map((step) => (
            <li key={step.number}>
              <TurnLink record={record} step={step} />
              <Asides record={record} rules={rules} step={step} />
            </li>
          ))}
        </ol>
      </Chapter>
      {actions}
    </div>
  );
}

function Chapter({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Tallies({ record, steps }: Pick<StoryProps, "record" | "steps">) {
  return (
    <table className="tallies">
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t`Player`}</span>
          </th>
          <th scope="col">{t`Points`}</th>
          <th scope="col">{t`Good moves`}</th>
          <th scope="col">{t`Equity lost`}</th>
        </tr>
      </thead>
      <tbody>
        {record.players.map(({ name, score }, index) => {
          const seat = index + 1;
          const { judged, good, lost } = tallyOf(steps, seat);
          return (
            <tr key={seat}>
              <th scope="row">
                <span>
                  <LineSample seat={seat} />
                  <bdi>{name}</bdi>
                </span>
              </th>
              <td>{score}</td>
              <td>{judged > 0 ? `${good}/${judged}` : "–"}</td>
              <td>{judged > 0 ? equityText(lost) : "–"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function whatChanged(step: Step): string | undefined {
  const after = chanceText(chanceAfter(step));
  if (chanceMissed(step) > chanceGained(step)) {
    return t`Chance to win: ${after}, and ${{ best: chanceText(Math.min(1, chanceAfter(step) + chanceMissed(step))) }} with the best move.`;
  }
  // Only in a short game is there room for a turn that neither gained nor missed anything.
  return chanceGained(step) > 0
    ? t`Chance to win: from ${{ before: chanceText(step.chanceBefore) }} to ${after}.`
    : undefined;
}

function TurnLink({ record, step, remark }: { record: GameRecord; step: Step; remark?: string | undefined }) {
  const { linkTo } = useTurnAddress();
  const { number, turn } = step;
  const unlisted = unlistedText(turn.play);
  return (
    <Link {...linkTo(number)} data-seat={turn.seat}>
      <span className="avatar">
        <span className="unseen">{t`Turn`} </span>
        {number}
      </span>{" "}
      <span>
        {narrate(turn, record.nameOf(turn.seat))} <GradeBadge line={step} /> {remark && <small>{remark}</small>}
        {unlisted && <small className="unlisted">{unlisted}</small>}
      </span>
      <Icon name="forward" />
    </Link>
  );
}
