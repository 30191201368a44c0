import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, useLocation } from "wouter";
import { entrancePath, gamePath } from "../addresses.ts";
import { AlertSwitch } from "../alerts/onDemand.tsx";
import type { Game } from "../api/game.ts";
import { ensureViewer, useViewer } from "../api/session.ts";
import { definitionOf } from "../games/catalog.ts";
import { Answer } from "../people/Answer.tsx";
import { offerOf, paceOf, termsOf } from "../people/invitation.ts";
import { joinGame } from "../play/seating.ts";
import { isDeclined, isInvited } from "../play/seats.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { DeleteGame } from "./DeleteGame.tsx";
import { InviteLink } from "./InviteLink.tsx";
import { OwnName } from "./OwnName.tsx";
import { standing } from "./standing.ts";
import { TournamentSeat } from "./TournamentSeat.tsx";

/** What a game that has not started shows: the link to those seated, and a seat to everyone else. */
export default function Invitation({ game, refresh }: { game: Game; refresh(): Promise<void> }) {
  const viewer = useViewer();
  const [, navigate] = useLocation();
  const seated = game.seats.some((seat) => seat.isMine && !seat.isReserved);
  const invited = isInvited(game);
  const hasFreeSeat = game.seats.some((seat) => seat.isFree);
  const Terms = definitionOf(game.kind)?.Terms;
  const terms = Terms && <Terms gameId={game.id} />;
  // Whoever was invited may open the link in a browser that does not know them.
  const signIn = !viewer && game.seats.some((seat) => seat.isReserved) && (
    <p>
      <Trans>
        Is a seat held for you? <Link href={entrancePath("/sign-in", gamePath(game.id))}>Sign in, or paste a link</Link>{" "}
        from a device that knows you. Or accept on that device.
      </Trans>
    </p>
  );

  async function join(values: FormData) {
    await ensureViewer(textOf(values, "name").trim() || undefined);
    await joinGame(game.id);
    await refresh();
  }

  if (game.tournamentId) return <TournamentSeat game={game} tournamentId={game.tournamentId} refresh={refresh} />;
  if (!seated && (invited || hasFreeSeat)) {
    return (
      <section className="card">
        <h2>{offerOf(game)}</h2>
        <p>
          {termsOf(game)} {terms}
        </p>
        {signIn}
        {invited ? (
          <Answer game={game} onAccepted={refresh} onDeclined={() => navigate("/", { replace: true })} />
        ) : (
          <Form action={t`Take the seat`} onSubmit={join}>
            {!viewer && <Field label={t`Your name (optional)`} name="name" autoComplete="nickname" />}
          </Form>
        )}
      </section>
    );
  }
  return (
    <section className="card">
      <h2>{standing(game)}</h2>
      <p>
        {nextStep(game)} {paceOf(game)} {terms}
      </p>
      {signIn}
      {seated && viewer?.isGuest && <OwnName name={viewer.name} />}
      {seated && <InviteLink game={game} />}
      {seated && <AlertSwitch />}
      {isDeclined(game) && <DeleteGame game={game} />}
    </section>
  );
}

function nextStep(game: Game): string {
  if (!game.seats.some((seat) => seat.isFree)) {
    return t`It starts when everyone accepts. Those invited see it on their home page, or by its link.`;
  }
  if (isDeclined(game)) return t`The seat is free for someone else. Send them this link.`;
  return game.seats.some((seat) => seat.isReserved)
    ? t`Those invited see it on their home page. For a free seat, send this link to a friend.`
    : t`Send this link to a friend. They don’t need an account.`;
}
