import "../scrabble.css";
import "./review.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useRef } from "react";
import { Failure, Loading, Notice } from "../../../ui/Notice.tsx";
import { usePageTitle } from "../../../ui/pageTitle.ts";
import { useRules } from "../rules.ts";
import { type GameRecord, stepsOf } from "./record.ts";
import { Story } from "./Story.tsx";
import { TurnView } from "./TurnView.tsx";
import { useTurnAddress } from "./useTurnAddress.ts";

interface ReviewProps {
  record: GameRecord;
  /** The links and buttons at the foot of the page. */
  children: ReactNode;
}

export function Review({ record, children }: ReviewProps) {
  if (record.lines.some(({ number }) => number)) return <StoryOrTurn record={record}>{children}</StoryOrTurn>;
  return (
    <Notice word={t`NONE`} title={t`There’s nothing to review`}>
      {t`This game ended before anyone moved.`}
    </Notice>
  );
}

function StoryOrTurn({ record, children }: ReviewProps) {
  usePageTitle(t`Scrabble review`);
  const rules = useRules(record);
  const steps = stepsOf(record.lines);
  const step = steps[useTurnAddress().number - 1];
  const actions = <div className="game-actions">{children}</div>;

  // The story and the turns share a path, so the app does not know that they are two pages.
  const page = useRef<HTMLDivElement>(null);
  const isStory = !step;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the change of page is the reason
  useEffect(() => {
    page.current?.closest("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isStory]);

  return (
    <div ref={page} className="review">
      {step ? (
        <TurnView record={record} rules={rules} steps={steps} step={step} actions={actions} />
      ) : (
        <Story record={record} rules={rules} steps={steps} actions={actions} />
      )}
    </div>
  );
}

/** Stands in for a review that the server has yet to send. */
export function Awaited({ error, onRetry }: { error: unknown; onRetry(): void }) {
  return (
    <>
      <h1 className="unseen">{t`Game review`}</h1>
      {error ? <Failure error={error} onRetry={onRetry} /> : <Loading>{t`Looking for the best plays…`}</Loading>}
    </>
  );
}
