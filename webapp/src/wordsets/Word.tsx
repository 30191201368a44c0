import { t } from "@lingui/core/macro";
import { Suspense, useEffect, useEffectEvent, useRef } from "react";
import { type Game, newest } from "../api/game.ts";
import { hangman } from "../games/hangman/index.ts";
import { namer } from "../play/seats.ts";
import { useIsLate } from "../play/useMoves.ts";
import { Situation } from "../table/Situation.tsx";
import { useLiveGame } from "../table/useLiveGame.ts";
import { Icon } from "../ui/Icon.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { useAction } from "../ui/useAction.ts";
import type { WordSet } from "./set.ts";

export interface Dealt {
  game: Game;
  /** Which of the pupil's words it is, from 1. */
  number: number;
}

interface WordProps {
  set: WordSet;
  dealt: Dealt;
  onNext(): Promise<void>;
  /** The game has been deleted, or another device has gone on to the next word. */
  onGone(): void;
}

/** One word on Hangman's table. */
export function Word({ set, dealt, onNext, onGone }: WordProps) {
  usePageTitle(set.title);
  const live = useLiveGame(dealt.game.id).game;
  const game = newest(live, dealt.game);
  const late = useIsLate(game);
  const { run, busy } = useAction();
  const over = game.status === "FINISHED";

  const tellGone = useEffectEvent(onGone);
  useEffect(() => {
    if (live === null && !busy) tellGone();
  }, [live, busy]);

  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (over) next.current?.focus();
  }, [over]);

  const progress = t`Word ${{ number: dealt.number }} of ${{ count: set.size }}`;
  const verdict = game.seats[0]?.result === "WON" ? t`You got it!` : t`Not this time`;
  return (
    <div className="room set-word" data-cloth={hangman.cloth}>
      <h1 className="room-title" dir="auto">
        {set.title}
      </h1>
      <p className="unseen" role="status" aria-label={t`Game announcements`}>
        {over ? hangman.ending(game, namer(game)) : hangman.lastMove(game, namer(game))}
      </p>
      <Situation status="IN_PROGRESS">
        <div className="set-progress">
          <div>
            <h2 className="clipped">{over ? verdict : late ? t`Move not sent yet` : progress}</h2>
            <small className="clipped" dir="auto">
              {over ? progress : set.results[0]?.name}
            </small>
          </div>
          {over && (
            <button ref={next} type="button" className="button primary" aria-busy={busy} onClick={() => run(onNext)}>
              {dealt.number < set.size ? t`Next word` : t`How did I do?`}
              <Icon name="forward" />
            </button>
          )}
        </div>
      </Situation>
      <Suspense fallback={<div className="stage cloth placeholder" />}>
        <hangman.Table game={game} />
      </Suspense>
    </div>
  );
}
