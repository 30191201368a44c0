import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { AlertSwitch } from "../alerts/onDemand.tsx";
import { ensureViewer, useViewer } from "../api/session.ts";
import { OwnName } from "../table/OwnName.tsx";
import { StartButton } from "../table/TournamentSeat.tsx";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { useTournament } from "./context.ts";
import type { Bout, Side } from "./tournament.ts";

/** What the viewer of an unfinished tournament has to do, or to wait for. */
export function OwnPart() {
  const { status, isOpen, isOrganiser, myEntrant, round } = useTournament().tournament;
  const viewer = useViewer();

  if (!myEntrant) return isOpen && !isOrganiser && <Entry late={status !== "WAITING"} />;
  if (myEntrant.entry === "WITHDRAWN") {
    return <Card title={t`You are withdrawn`} note={t`Your results stay. The organiser can bring you back.`} />;
  }
  if (myEntrant.entry === "ASKING" || !round) {
    return (
      <Card
        title={round ? t`You have asked to join` : t`You’re in`}
        note={
          round
            ? t`Once the organiser admits you, you play from the next round on.`
            : t`When a round starts, your game appears here and on your home page.`
        }
      >
        {viewer?.isGuest && <OwnName name={viewer.name} />}
        <AlertSwitch />
      </Card>
    );
  }
  for (const bout of round.bouts) {
    const own = bout.sides.find(({ entrant }) => entrant.number === myEntrant.number);
    const other = bout.sides.find((side) => side !== own);
    if (own && other) return <OwnBout bout={bout} own={own} other={other} />;
  }
  return round.bye?.id === myEntrant.player.id ? (
    <Card title={t`You have a bye`} note={t`You sit this round out, and get a point.`} />
  ) : (
    <Card title={t`You’re in`} note={t`You play from the next round on.`} />
  );
}

function Card({ title, note, children }: { title: string; note?: ReactNode; children?: ReactNode }) {
  return (
    <section className="card own-part" aria-label={t`Your part`}>
      <h2 aria-live="polite">{title}</h2>
      {note && <p>{note}</p>}
      {children}
    </section>
  );
}

function Entry({ late }: { late: boolean }) {
  const { commands } = useTournament();
  const viewer = useViewer();

  async function join(values: FormData) {
    await ensureViewer(textOf(values, "name").trim() || undefined);
    await commands.join();
  }

  return (
    <Card
      title={t`Play in this tournament`}
      note={late && t`It has begun, but the organiser can let you in for the next round.`}
    >
      <Form action={late ? t`Ask to join` : t`Join`} onSubmit={join}>
        {!viewer && <Field label={t`Your name (optional)`} name="name" autoComplete="nickname" />}
      </Form>
    </Card>
  );
}

function OwnBout({ bout, own, other }: { bout: Bout; own: Side; other: Side }) {
  const { tournament, nameOf } = useTournament();
  const [, navigate] = useLocation();
  const name = nameOf(other.entrant);
  const { gameId, table } = bout;

  if (bout.outcome || !gameId) {
    const results = { WON: t`You won against ${name}`, LOST: t`You lost to ${name}`, DRAWN: t`You drew with ${name}` };
    const isLast = tournament.roundsStarted === tournament.roundsPlanned;
    const notes = [
      bout.isAwarded && t`This was decided by an award, not by play.`,
      isLast
        ? t`The tournament ends when the other games do.`
        : t`Your next game comes when the organiser starts the round.`,
    ];
    return (
      <Card
        title={own.result ? results[own.result] : t`Your game with ${name} does not count`}
        note={notes.filter(Boolean).join(" ")}
      />
    );
  }
  const waiting =
    own.isAwaited !== other.isAwaited &&
    (own.isAwaited ? t`${name} is waiting for you.` : `${t`Waiting for ${{ names: name }}`}.`);
  return (
    <Card title={t`You play ${name} at table ${table}`} note={waiting}>
      {own.isAwaited ? (
        <StartButton gameId={gameId} onStarted={() => navigate(gamePath(gameId))} />
      ) : (
        <Link href={gamePath(gameId)} className="button primary">
          {t`Open your game`}
        </Link>
      )}
    </Card>
  );
}
