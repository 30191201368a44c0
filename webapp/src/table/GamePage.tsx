import "./room.css";
import "./table.css";
import { t } from "@lingui/core/macro";
import { Suspense, useState } from "react";
import { Redirect } from "wouter";
import { gamePath, tournamentPath } from "../addresses.ts";
import { AlertsAtTable } from "../alerts/onDemand.tsx";
import type { Game } from "../api/game.ts";
import { useViewer } from "../api/session.ts";
import { ChatAtTable } from "../chat/ChatAtTable.tsx";
import { definitionOf, titleOf } from "../games/catalog.ts";
import type { GameDefinition, TableProps } from "../games/definition.ts";
import { namer } from "../play/seats.ts";
import { lazyPart } from "../ui/lazyPart.tsx";
import { Loading, Notice, NotYet } from "../ui/Notice.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { GameActions } from "./GameActions.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { LostSeat } from "./LostSeat.tsx";
import { Players } from "./Players.tsx";
import { Situation } from "./Situation.tsx";
import { gameLabel, reason, standing } from "./standing.ts";
import { TurnLine } from "./TurnLine.tsx";
import { useLiveGame } from "./useLiveGame.ts";

const Invitation = lazyPart(() => import("./Invitation.tsx"));
const MaybeAwarded = lazyPart(
  () => import("./MaybeAwarded.tsx"),
  () => null,
);
const Outcome = lazyPart(() => import("./Outcome.tsx"));
const TopScores = lazyPart(() => import("../scores/TopScores.tsx"));

interface GamePageProps {
  id: string;
  review?: boolean;
}

/** Starts afresh when one viewer replaces another, who saw other tiles. A visitor who takes a seat stays put. */
export function GamePage(props: GamePageProps) {
  const viewerId = useViewer()?.id;
  const [firstId, setFirstId] = useState(viewerId);
  if (viewerId && !firstId) setFirstId(viewerId);
  return <ViewersGame key={viewerId === firstId ? "first" : String(viewerId)} {...props} />;
}

function ViewersGame({ id, review }: GamePageProps) {
  const { game, error, cutOff, refresh } = useLiveGame(id);
  const viewer = useViewer();
  // An award deletes a tournament's game that has not begun. The tournament's page says what was decided.
  const [tournamentId, setTournamentId] = useState<string>();
  if (game?.tournamentId && game.tournamentId !== tournamentId) setTournamentId(game.tournamentId);

  if (game === null) {
    if (tournamentId) return <Redirect href={tournamentPath(tournamentId)} replace />;
    return (
      <Notice word={t`GONE`} title={t`There’s no game here`} more={viewer && <MaybeAwarded />}>
        {t`It may have been deleted, or the link may be cut short. Ask for a new link, or start a game of your own.`}
      </Notice>
    );
  }
  if (!game && error) return <NotYet title={t`This game didn’t load`} error={error} />;
  if (!game) {
    return (
      <>
        <h1 className="unseen">{t`Game`}</h1>
        <Loading>{t`Setting the table…`}</Loading>
      </>
    );
  }

  const definition = definitionOf(game.kind);
  if (!definition) {
    return (
      <Notice word={t`NEW`} title={t`${{ title: titleOf(game.kind) }} can’t be shown here`}>
        {t`This app doesn’t know that game yet. Reload to fetch the latest version, or play it through the API.`}
      </Notice>
    );
  }
  if (!review) {
    return (
      <>
        <Room game={game} definition={definition} cutOff={cutOff} refresh={refresh} />
        <AlertsAtTable game={game} />
      </>
    );
  }
  if (!definition.Review || game.status !== "FINISHED") return <Redirect href={gamePath(id)} replace />;
  return <definition.Review game={game} />;
}

interface RoomProps extends TableProps<unknown> {
  definition: GameDefinition;
  cutOff: boolean;
  refresh(): Promise<void>;
}

function Room({ game, definition, cutOff, refresh }: RoomProps) {
  usePageTitle(definition.title());
  // Someone playing alone has the top scores to play against.
  const scoreTable = (game.status === "FINISHED" || game.seats.length === 1) && definition.scoreTableOf?.(game);
  const reminder = game.status !== "FINISHED" && definition.reminder?.(game);
  return (
    <div className="room" data-cloth={definition.cloth} data-kind={game.kind}>
      <h1 className="room-title">
        <span aria-hidden="true">{definition.title()}</span>
        <span className="unseen">{gameLabel(game)}</span>
      </h1>
      <p className="unseen" role="status" aria-label={t`Game announcements`}>
        {announcement(game, definition)}
      </p>
      <Players game={game} definition={definition} cutOff={cutOff} />
      <Situation status={game.status}>
        {game.status === "WAITING" && <Invitation game={game} refresh={refresh} />}
        {game.status === "IN_PROGRESS" && <TurnLine game={game} cutOff={cutOff} note={definition.turnNote?.(game)} />}
        {game.status === "FINISHED" && <Outcome game={game} definition={definition} refresh={refresh} />}
        {reminder && <p className="reminder">{reminder}</p>}
        <LostSeat game={game} place="above" />
      </Situation>
      <Suspense fallback={<div className="stage cloth placeholder" />}>
        <definition.Table game={game} />
      </Suspense>
      <HowToPlay key={game.kind} game={game} definition={definition} />
      <div className="extras">
        {scoreTable && <TopScores table={scoreTable} />}
        <GameActions game={game} refresh={refresh} />
        <LostSeat game={game} place="below" />
        <ChatAtTable game={game} />
      </div>
    </div>
  );
}

function announcement(game: Game, definition: GameDefinition): string {
  const lastMove = game.status === "WAITING" ? "" : definition.lastMove(game, namer(game, definition.sides));
  return `${lastMove} ${standing(game)}. ${game.status === "FINISHED" ? reason(game) : ""}`.trim();
}
