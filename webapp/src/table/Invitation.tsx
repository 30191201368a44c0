import { useState } from "react";
import { useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { AlertSwitch } from "../alerts/onDemand.tsx";
import { send } from "../api/client.ts";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { ensureViewer, useViewer } from "../api/session.ts";
import { useShareAddress } from "../api/useShareAddress.ts";
import { titleOf } from "../games/catalog.ts";
import { isGuest, playerName } from "../play/players.ts";
import { playersOf } from "../play/seats.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { useAction } from "../ui/useAction.ts";
import { duration } from "../wording.ts";
import { leaveGame } from "./leave.ts";
import { standing } from "./standing.ts";

const JoinGame = graphql("mutation JoinGame($gameId: ID!) { joinGame(gameId: $gameId) { id } }");

/** What a game that has not started shows: the link to those seated, and a seat to everyone else. */
export function Invitation({ game, refresh }: { game: Game; refresh(): Promise<void> }) {
  const viewer = useViewer();
  const [, navigate] = useLocation();
  const { run } = useAction();
  const seated = game.seats.some((seat) => seat.isMine && !seat.isReserved);
  const invited = game.seats.some((seat) => seat.isReserved && seat.player?.id === viewer?.id);
  const hasFreeSeat = game.seats.some((seat) => seat.isFree);
  const host = game.seats.find((seat) => seat.player && !seat.isReserved)?.player ?? null;
  const hostName = host ? playerName(host, playersOf(game)) : "Someone";
  const declined = game.seats.some((seat) => seat.declinedBy);

  async function decline() {
    await leaveGame(game.id);
    navigate("/", { replace: true });
  }

  async function join(values: FormData) {
    await ensureViewer(textOf(values, "name").trim() || undefined);
    await insist(() => send(JoinGame, { gameId: game.id }));
    await refresh();
  }

  if (!seated && (invited || hasFreeSeat)) {
    return (
      <section className="card">
        <h2>{invited ? `${hostName} wants a rematch` : `${hostName} invites you to ${titleOf(game.kind)}`}</h2>
        <p>
          {isGuest(host) && "They are playing as a guest."} {paceOf(game)}
        </p>
        <Form
          action={invited ? "Accept rematch" : "Take the seat"}
          onSubmit={join}
          cancel="Decline"
          onCancel={invited ? () => run(decline) : undefined}
        >
          {!viewer && <Field label="Your name (optional)" name="name" autoComplete="nickname" />}
        </Form>
      </section>
    );
  }
  return (
    <section className="card">
      <h2>{standing(game)}</h2>
      <p>
        {declined && "The seat is free for someone else."}{" "}
        {hasFreeSeat ? "Send this link to a friend. They don’t need an account." : "It starts when everyone accepts."}{" "}
        {paceOf(game)}
      </p>
      {hasFreeSeat && <InviteLink game={game} />}
      {seated && <AlertSwitch />}
    </section>
  );
}

function paceOf({ turnSeconds, freeFirstTurn }: Game): string {
  if (!turnSeconds) return "There is no time limit.";
  return freeFirstTurn
    ? `After your first move, each turn may take ${duration(turnSeconds)}.`
    : `Each turn may take ${duration(turnSeconds)}.`;
}

export function InviteLink({ game }: { game: Game }) {
  const url = useShareAddress(gamePath(game.id));
  const [scanning, setScanning] = useState(false);
  // The promise is rejected when the share sheet is dismissed, which needs no answer.
  const share = () => navigator.share({ title: `${titleOf(game.kind)} in the Parlor`, url }).catch(() => {});
  return (
    <>
      <CopyField label="Link to this game" value={url} action="Copy link">
        {"share" in navigator && (
          <button type="button" className="button" onClick={share}>
            <Icon name="share" />
            Share
          </button>
        )}
        <button type="button" className="button" aria-expanded={scanning} onClick={() => setScanning(!scanning)}>
          <Icon name="qrCode" />
          QR code
        </button>
      </CopyField>
      {scanning && <QrCode address={url} label="QR code of the link to this game" />}
    </>
  );
}
