import "./scrabble.css";
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import type { Game } from "../../api/game.ts";
import { language } from "../../language.ts";
import { namer } from "../../play/seats.ts";
import { languageName } from "../../words/wordLists.ts";
import type { TableProps } from "../definition.ts";
import { aidsOf } from "./aids.ts";
import { Board } from "./Board.tsx";
import { takeBackNews } from "./casual/marks.ts";
import { lastStanding } from "./challenges/log.ts";
import { Details } from "./Details.tsx";
import { Handover, useCover } from "./Handover.tsx";
import { forgetDrafts } from "./keptDrafts.ts";
import { latest } from "./narration.ts";
import { PlayArea } from "./PlayArea.tsx";
import { useRules } from "./rules.ts";
import { Stage } from "./Stage.tsx";
import type { Scrabble } from "./state.ts";

export default function Table(table: TableProps<Scrabble>) {
  const { game } = table;
  const rules = useRules(game.state);
  const playing = game.status === "IN_PROGRESS" && game.seats.some((seat) => seat.isMine && !seat.result);
  const cover = useCover(game);
  const covered = playing && cover.covered;
  const lastPlay = lastStanding(game.state.turns)?.tiles ?? [];
  const finishedId = game.status === "FINISHED" ? game.id : undefined;
  useEffect(() => {
    if (finishedId) forgetDrafts(finishedId);
  }, [finishedId]);

  return (
    <>
      {playing && !covered ? (
        <PlayArea table={table} rules={rules} lastPlay={lastPlay} news={news(game)} />
      ) : (
        <Stage
          board={<Board board={game.state.board} rules={rules} groups={[{ look: "last", tiles: lastPlay }]} />}
          caption={<p>{news(game)}</p>}
          moment={game.state.turns.length}
          aids={aidsOf(game)}
        >
          {covered && <Handover game={game} onUncover={cover.uncover} />}
        </Stage>
      )}
      {game.status !== "WAITING" && <Details game={game} rules={rules} playing={playing} covered={covered} />}
    </>
  );
}

function news(game: Game<Scrabble>): string {
  const nameOf = namer(game);
  return takeBackNews(game, nameOf) ?? (latest(game.state, nameOf) || opening(game.state));
}

function opening(state: Scrabble): string {
  const rule = t`The first word goes through the star.`;
  return state.language === language.get()
    ? rule
    : `${rule} ${t`Word list: ${{ name: languageName(state.language) }}.`}`;
}
