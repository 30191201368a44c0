import "./handover.css";
import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import type { Game } from "../../api/game.ts";
import { isSharedScreen, seatName, seatOnTurn } from "../../play/seats.ts";
import { useUnsent } from "../../play/useMoves.ts";
import { useSettled } from "../../ui/useSettled.ts";
import { TakeBackControl } from "./Controls.tsx";
import { useTakeBack } from "./casual/useHelp.tsx";
import type { Scrabble } from "./state.ts";

// By then, whoever made a move that is still on its way may be passing the screen on.
const passedOnAfterMs = 1000;

/** At one screen, a rack is uncovered for one turn, and only while the page stays in sight. */
export function useCover(game: Game<Scrabble>): { covered: boolean; uncover(): void } {
  // Not the number of the turn, which a takeback brings round again.
  const turn = `${game.id} ${game.playedAt}`;
  const [uncoveredFor, setUncoveredFor] = useState<string>();
  const stuck = useSettled(useUnsent()(game).length > 0, passedOnAfterMs);
  useEffect(() => {
    if (stuck) setUncoveredFor(undefined);
  }, [stuck]);
  useEffect(() => {
    const cover = () => document.hidden && setUncoveredFor(undefined);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  useEffect(() => {
    if (uncoveredFor) focusIfLost(document.querySelector('.board [tabindex="0"]'));
  }, [uncoveredFor]);

  return { covered: isSharedScreen(game) && uncoveredFor !== turn, uncover: () => setUncoveredFor(turn) };
}

/** Stands in for the rack and buttons between two turns. Its button is not where "Play word" was. */
export function Handover({ game, onUncover }: { game: Game<Scrabble>; onUncover(): void }) {
  const seat = seatOnTurn(game);
  const sending = useUnsent()(game).length > 0;
  const name = seat?.isMine && !sending ? seatName(game, seat) : undefined;

  // The focus stops short of the button, or a second Enter would press it.
  const handover = useRef<HTMLDivElement>(null);
  useEffect(() => focusIfLost(handover.current), []);

  const { takeBack, question } = useTakeBack(game);
  const wait = sending ? t`The move is on its way.` : t`The computer is thinking.`;
  return (
    <div ref={handover} className="handover" tabIndex={-1}>
      <div className="rack">
        {name && (
          <button type="button" className="control play" onClick={onUncover}>
            <span className="clipped">{t`Show ${name}’s tiles`}</span>
          </button>
        )}
      </div>
      <div className="handover-foot">
        {takeBack && !sending && <TakeBackControl command={takeBack} />}
        <p>{name ? t`Pass the screen to ${name}. Everyone else, look away.` : wait}</p>
      </div>
      {question}
    </div>
  );
}

function focusIfLost(element: HTMLElement | null) {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
