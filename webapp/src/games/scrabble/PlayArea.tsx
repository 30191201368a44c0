import { t } from "@lingui/core/macro";
import { useState } from "react";
import { seatOnTurn } from "../../play/seats.ts";
import { useIsLate, useMoves } from "../../play/useMoves.ts";
import type { TableProps } from "../definition.ts";
import { aidsOf } from "./aids.ts";
import { Board } from "./Board.tsx";
import { attempt, type Command, Controls } from "./Controls.tsx";
import { cluesOf, hintText } from "./casual/hint.ts";
import { useHint, useTakeBack } from "./casual/useHelp.tsx";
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
  const placing = usePlacing({ draft, change, position: state, rules, held: sent !== undefined });
  const { dispatch, tiles, preview } = placing;
  const [dialog, setDialog] = useState<"exchange" | "skip">();
  const closeDialog = () => setDialog(undefined);

  const offTurn = seatOnTurn(table.game)?.isMine ? undefined : t`It’s not your turn yet.`;
  const onItsWay = sent && t`Your move will be played as soon as it gets through.`;
  const cannotMove = onItsWay ?? offTurn;
  const smallBag = state.canExchange ? undefined : tooFewToExchange(state.tilesInBag);

  const hint = useHint(table.game, cannotMove);
  const { takeBack, question } = useTakeBack(table.game);
  const playWord: Command = {
    run: () => play({ kind: "play", tiles }),
    obstacle: cannotMove ?? placing.obstacle,
  };
  useTyping(draft, dispatch, () => attempt(playWord), rules);

  function giveUpTurn(move: Move): undefined {
    closeDialog();
    change({ type: "recall" });
    play(move);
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
  const underWay = { play: t`Playing your word…`, exchange: t`Exchanging your tiles…`, pass: t`Skipping your turn…` };
  const caption = (
    <>
      <p>{sent ? (late ? onItsWay : underWay[sent.kind]) : state.hint ? hintText(state.hint, rules.spell) : news}</p>
      <PreviewLine {...(sent ? {} : preview)} />
    </>
  );

  return (
    <>
      <Stage
        board={board}
        caption={caption}
        moment={state.turns.length}
        aids={aidsOf(table.game)}
        onUntap={placing.untap}
      >
        {placing.rack}
        <Controls
          shuffle={placing.shuffle}
          recall={{ ...placing.recall, obstacle: onItsWay ?? placing.recall.obstacle }}
          exchange={{ run: () => setDialog("exchange"), obstacle: cannotMove ?? smallBag }}
          skip={{ run: () => setDialog("skip"), obstacle: cannotMove }}
          play={playWord}
          hint={hint}
          takeBack={sent ? undefined : takeBack}
        />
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
      {dialog === "skip" && (
        <SkipQuestion endsGame={state.passEndsGame} onSkip={() => giveUpTurn({ kind: "pass" })} onClose={closeDialog} />
      )}
    </>
  );
}
