import { t } from "@lingui/core/macro";
import { Link, useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { useViewer } from "../api/session.ts";
import { DeclineButton } from "../people/Answer.tsx";
import { deleteGame } from "../play/seating.ts";
import { isDeclined } from "../play/seats.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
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
      <p role="status">{declined ? t`You declined the rematch.` : newsOf(next)}</p>
      {seat?.isReserved ? (
        <>
          <Ask game={game} label={t`Join the rematch`} />
          <DeclineButton gameId={id} onDeclined={refresh} />
        </>
      ) : allowed && isDeclined(next) && next.canDelete ? (
        <Ask game={game} label={t`Ask again`} leftoverId={id} />
      ) : (
        <Link href={gamePath(id)} className="button">
          {wayTo(next, declined)}
        </Link>
      )}
    </>
  );
}

function newsOf(rematch: Game): string {
  if (rematch.status === "FINISHED") return t`A rematch has been played.`;
  if (rematch.status === "IN_PROGRESS") return t`A rematch is under way.`;
  return isDeclined(rematch) ? `${standing(rematch)}.` : t`A rematch has been offered.`;
}

function wayTo(rematch: Game, declined: boolean): string {
  if (declined) return t`Play after all`;
  if (!rematch.seats.some(({ isMine }) => isMine)) return t`Watch the rematch`;
  return isDeclined(rematch) ? t`Find another player` : t`Go to the rematch`;
}

/** `leftoverId` is a declined rematch, which must go before another can be offered. */
function Ask({ game, label, leftoverId }: { game: Game; label?: string; leftoverId?: string }) {
  const [, navigate] = useLocation();
  const withPeople = game.seats.some((seat) => !seat.isMine && !seat.bot);

  // A game has one rematch for good. If that is over too, the one to ask is the last of the line.
  async function askAfter(gameId: string) {
    const { rematch } = await insist(() => send(OfferRematch, { gameId }));
    if (rematch.status === "FINISHED") await askAfter(rematch.id);
    else navigate(gamePath(rematch.id));
  }

  async function ask() {
    if (leftoverId) await deleteGame(leftoverId);
    await askAfter(game.id);
  }

  return (
    <ActionButton className={game.canSubmitScore ? "button" : "button primary"} action={ask}>
      {label ?? (withPeople ? t`Rematch` : t`Play again`)}
    </ActionButton>
  );
}
