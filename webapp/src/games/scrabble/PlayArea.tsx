import { plural, t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import { seatOnTurn } from "../../play/seats.ts";
import { useIsLate, useMoves } from "../../play/useMoves.ts";
import type { TableProps } from "../definition.ts";
import { aidsOf } from "./aids.ts";
import { Board } from "./Board.tsx";
import { attempt, type Command, Controls } from "./Controls.tsx";
import { cluesOf, hintText } from "./casual/hint.ts";
import { useHint, useTakeBack } from "./casual/useHelp.tsx";
import { type DraftAction, draftedAt, draftedTiles } from "./draft.ts";
import type { Move } from "./moves.ts";
import { BlankPicker, ExchangePicker, SkipQuestion } from "./Pickers.tsx";
import { PreviewLine } from "./PreviewLine.tsx";
import { Rack } from "./Rack.tsx";
import type { Rules } from "./rules.ts";
import { Stage } from "./Stage.tsx";
import type { PlacedTile, Scrabble } from "./state.ts";
import { Tile } from "./Tile.tsx";
import { useDraft } from "./useDraft.ts";
import { usePreview } from "./usePreview.ts";
import { useTileDrag } from "./useTileDrag.ts";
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
  const beforeTap = useRef(draft);

  const { play, pending } = useMoves<Move>(table);
  const [sent] = pending;
  const late = useIsLate(table.game);
  // The draft holds still while a move is on its way, so that a refusal finds it as it was.
  const dispatch = (action: DraftAction) => sent || change(action);
  const { drag, carried, grab } = useTileDrag(dispatch);
  const [dialog, setDialog] = useState<"exchange" | "skip">();
  const closeDialog = () => setDialog(undefined);

  const tiles = draftedTiles(draft);
  const preview = usePreview(state, tiles);
  const offTurn = seatOnTurn(table.game)?.isMine ? undefined : t`It’s not your turn yet.`;
  const onItsWay = sent && t`Your move will be played as soon as it gets through.`;
  const cannotMove = onItsWay ?? offTurn;
  const noTiles = tiles.length === 0 ? t`Put some tiles on the board first.` : undefined;
  const smallBag = state.canExchange
    ? undefined
    : t`Too few to exchange: the bag has ${plural({ count: state.tilesInBag }, { one: "# tile", other: "# tiles" })}.`;

  const hint = useHint(table.game, cannotMove);
  const { takeBack, question } = useTakeBack(table.game);
  const playWord: Command = {
    run: () => play({ kind: "play", tiles }),
    obstacle: cannotMove ?? noTiles ?? preview.problem,
  };
  useTyping(draft, dispatch, () => attempt(playWord), rules);

  function giveUpTurn(move: Move): undefined {
    closeDialog();
    change({ type: "recall" });
    play(move);
  }

  const board = (
    <Board
      board={state.board}
      rules={rules}
      groups={[
        { look: "last", tiles: sent?.kind === "play" ? [] : lastPlay },
        sent?.kind === "play"
          ? { look: "sent", tiles: sent.tiles }
          : { look: "drafted", tiles: tiles.filter((tile) => draftedAt(draft, tile)?.id !== drag?.tile.id) },
      ]}
      score={preview.problem || drag ? undefined : preview.play?.score}
      clues={cluesOf(state.hint)}
      cursor={draft.cursor}
      target={drag?.square}
      describedBy="scrabble-keys"
      onPoint={(square) => dispatch({ type: "point", square })}
      onTap={(square) => {
        beforeTap.current = draft;
        dispatch({ type: "tapSquare", square });
      }}
      onGrab={(square, event) => {
        const tile = draftedAt(draft, square);
        if (tile && !sent) grab(tile, event);
      }}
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
        onUntap={() => dispatch({ type: "revert", to: beforeTap.current })}
      >
        <Rack
          draft={draft}
          rules={rules}
          dragged={drag?.tile.id}
          target={drag?.slot}
          dispatch={dispatch}
          onGrab={grab}
        />
        <Controls
          shuffle={{ run: () => change({ type: "shuffle", weights: draft.tiles.map(Math.random) }) }}
          recall={{
            run: () => dispatch({ type: "recall" }),
            obstacle: onItsWay ?? (noTiles && t`All your tiles are on the rack.`),
          }}
          exchange={{ run: () => setDialog("exchange"), obstacle: cannotMove ?? smallBag }}
          skip={{ run: () => setDialog("skip"), obstacle: cannotMove }}
          play={playWord}
          hint={hint}
          takeBack={sent ? undefined : takeBack}
        />
        <div ref={carried} className="carried" data-aiming={drag?.square !== undefined} aria-hidden="true">
          {drag && <Tile face={drag.tile.face} letter={drag.tile.at?.letter} rules={rules} />}
        </div>
      </Stage>

      {question}
      {draft.asking && <BlankPicker rules={rules} onAnswer={(letter) => change({ type: "answer", letter })} />}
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
