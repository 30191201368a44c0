import { Link, useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { useViewer } from "../api/session.ts";
import { DeclineButton } from "../people/Answer.tsx";
import { isDeclined } from "../play/seats.ts";
import { useAction } from "../ui/useAction.ts";
import { standing } from "./standing.ts";
import { useLiveGame } from "./useLiveGame.ts";

const OfferRematch = graphql("mutation Rematch($gameId: ID!) { rematch(gameId: $gameId) { id status } }");

interface RematchProps {
  game: Game;
  /** Whether the viewer may ask for one. Anyone else can only follow it. */
  allowed: boolean;
}

/** Offers the next game after a finished one, or says what has become of the offer. */
export function Rematch(props: RematchProps) {
  const { rematchId } = props.game;
  return rematchId ? <Offered key={rematchId} id={rematchId} {...props} /> : props.allowed && <Ask game={props.game} />;
}

function Offered({ id, game, allowed }: RematchProps & { id: string }) {
  const { game: next, refresh } = useLiveGame(id);
  const viewer = useViewer();
  if (next === undefined) return null;
  if (allowed && (!next || next.status === "FINISHED")) return <Ask game={game} />;
  if (!next) return null;

  const seat = next.seats.find(({ isMine }) => isMine);
  const declined = next.seats.some(({ declinedBy }) => viewer && declinedBy?.id === viewer.id);
  return (
    <>
      <p role="status">{declined ? "You declined the rematch." : newsOf(next)}</p>
      {seat?.isReserved ? (
        <>
          <Ask game={game} label="Join the rematch" />
          <DeclineButton gameId={id} onDeclined={refresh} />
        </>
      ) : (
        <Link href={gamePath(id)} className="button">
          {seat || declined ? "Go to the rematch" : "Watch the rematch"}
        </Link>
      )}
    </>
  );
}

function newsOf(rematch: Game): string {
  if (rematch.status === "FINISHED") return "A rematch has been played.";
  if (rematch.status === "IN_PROGRESS") return "A rematch is under way.";
  return isDeclined(rematch) ? `${standing(rematch)}.` : "A rematch has been offered.";
}

function Ask({ game, label }: { game: Game; label?: string }) {
  const [, navigate] = useLocation();
  const { run, busy } = useAction();
  const withPeople = game.seats.some((seat) => !seat.isMine && !seat.bot);

  // A game has one rematch for good. If that is over too, the one to ask is the last of the line.
  async function askAfter(gameId: string) {
    const { rematch } = await insist(() => send(OfferRematch, { gameId }));
    if (rematch.status === "FINISHED") await askAfter(rematch.id);
    else navigate(gamePath(rematch.id));
  }

  return (
    <button
      type="button"
      className={game.canSubmitScore ? "button" : "button primary"}
      aria-busy={busy}
      onClick={() => run(() => askAfter(game.id))}
    >
      {label ?? (withPeople ? "Rematch" : "Play again")}
    </button>
  );
}
