import { t } from "@lingui/core/macro";
import { useState } from "react";
import { seatOnTurn } from "../../play/seats.ts";
import { useIsLate, useMoves } from "../../play/useMoves.ts";
import type { TableProps } from "../definition.ts";
import { aidsOf } from "./aids.ts";
import { Board } from "./Board.tsx";
import { attempt, type Command, Controls, LastPlayControls } from "./Controls.tsx";
import { cluesOf, hintText } from "./casual/hint.ts";
import { useHint, useTakeBack } from "./casual/useHelp.tsx";
import { AcceptQuestion, ChallengeQuestion } from "./challenges/Questions.tsx";
import { useRecallWithdrawn } from "./challenges/useRecallWithdrawn.ts";
import type { Move } from "./moves.ts";
import { ExchangePicker, SkipQuestion } from "./Pickers.tsx";
import { PreviewLine } from "./PreviewLine.tsx";
import type { Rules } from "./rules.ts";
import { Stage } from "./Stage.tsx";
import type { PlacedTile, Scrabble } from "./state.ts";
import { useDraft } from "./useDraft.ts";
import { tooFewToExchange, usePlacing } from "./usePlacing.tsx";
import { useTyping } from "./useTyping.ts";

interface PlayAreaProps {
  table: TableProps<Scrabble>;
  rules: Rules;
  lastPlay: PlacedTile[];
  /** The latest move, in words. */
  news: string;
}

/** The board, rack and buttons of someone who is in the game, on turn or not. */
export function PlayArea({ table, rules, lastPlay, news }: PlayAreaProps) {
  const { state } = table.game;
  const [draft, change] = useDraft(table.game);

  const { play, pending } = useMoves<Move>(table);
  const [sent] = pending;
  const late = useIsLate(table.game);
  const aids = aidsOf(table.game);
  const placing = usePlacing({
    draft,
    change,
    position: state,
    rules,
    held: sent !== undefined,
    checksWords: aids !== undefined,
  });
  const { dispatch, tiles, preview } = placing;
  const [dialog, setDialog] = useState<"exchange" | "skip" | "challenge" | "accept">();
  const closeDialog = () => setDialog(undefined);
  // The play may have been answered in another tab.
  if ((dialog === "challenge" || dialog === "accept") && (sent || !state.canChallenge)) closeDialog();
  useRecallWithdrawn(state.turns, tiles, () => change({ type: "recall" }));

  const offTurn = seatOnTurn(table.game)?.isMine ? undefined : t`It’s not your turn yet.`;
  const onItsWay = sent && t`Your move will be played as soon as it gets through.`;
  const cannotMove = onItsWay ?? offTurn;
  const smallBag = state.canExchange ? undefined : tooFewToExchange(state.tilesInBag);

  const mustAnswer = state.lastPlayWentOut && state.canChallenge;
  const challenge: Command = {
    run: () => setDialog("challenge"),
    obstacle:
      cannotMove ?? (state.canChallenge ? undefined : t`You can challenge only the play just made, and only once.`),
  };
  const hint = useHint(table.game, cannotMove);
  const { takeBack, question } = useTakeBack(table.game);
  const playWord: Command = {
    run: () => play({ kind: "play", tiles }),
    obstacle: cannotMove ?? (mustAnswer ? t`That was the last tile: accept or challenge.` : placing.obstacle),
  };
  useTyping(draft, dispatch, () => attempt(playWord), rules);

  function giveUpTurn(move: Move): undefined {
    closeDialog();
    change({ type: "recall" });
    play(move);
  }

  // The draft stays, since the challenger usually moves next.
  function challengePlay(): undefined {
    closeDialog();
    play({ kind: "challenge" });
  }

  const board = (
    <Board
      {...placing.boardProps}
      groups={[
        { look: "last", tiles: sent?.kind === "play" ? [] : lastPlay },
        sent?.kind === "play" ? { look: "sent", tiles: sent.tiles } : { look: "drafted", tiles: placing.resting },
      ]}
      clues={cluesOf(state.hint)}
      describedBy="scrabble-keys"
    />
  );
  const underWay = {
    play: t`Playing your word…`,
    exchange: t`Exchanging your tiles…`,
    pass: mustAnswer ? t`Accepting the play…` : t`Skipping your turn…`,
    challenge: t`Challenging the play…`,
  };
  const caption = (
    <>
      <p>{sent ? (late ? onItsWay : underWay[sent.kind]) : state.hint ? hintText(state.hint, rules.spell) : news}</p>
      <PreviewLine {...(sent || mustAnswer ? {} : preview)} />
    </>
  );

  return (
    <>
      <Stage board={board} caption={caption} moment={state.turns.length} aids={aids} onUntap={placing.untap}>
        {placing.rack}
        {mustAnswer ? (
          <LastPlayControls challenge={challenge} accept={{ run: () => setDialog("accept"), obstacle: cannotMove }} />
        ) : (
          <Controls
            shuffle={placing.shuffle}
            recall={{ ...placing.recall, obstacle: onItsWay ?? placing.recall.obstacle }}
            exchange={{ run: () => setDialog("exchange"), obstacle: cannotMove ?? smallBag }}
            skip={{ run: () => setDialog("skip"), obstacle: cannotMove }}
            play={playWord}
            hint={hint}
            challenge={state.challenges === "VOID" ? undefined : challenge}
            takeBack={sent ? undefined : takeBack}
          />
        )}
        {placing.carriedTile}
      </Stage>

      {question}
      {placing.blankPicker}
      {dialog === "exchange" && (
        <ExchangePicker
          tiles={draft.tiles}
          rules={rules}
          endsGame={state.passEndsGame}
          onExchange={(faces) => giveUpTurn({ kind: "exchange", tiles: faces })}
          onClose={closeDialog}
        />
      )}
      {dialog === "challenge" && <ChallengeQuestion state={state} onConfirm={challengePlay} onClose={closeDialog} />}
      {dialog === "accept" && <AcceptQuestion onConfirm={() => giveUpTurn({ kind: "pass" })} onClose={closeDialog} />}
      {dialog === "skip" && (
        <SkipQuestion endsGame={state.passEndsGame} onSkip={() => giveUpTurn({ kind: "pass" })} onClose={closeDialog} />
      )}
    </>
  );
}
