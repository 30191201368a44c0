import "./tournaments.css";
import { t } from "@lingui/core/macro";
import { Suspense, useState } from "react";
import { useLocation } from "wouter";
import { tournamentPath } from "../addresses.ts";
import { send } from "../api/client.ts";
import { type GameKind, graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { ensureViewer } from "../api/session.ts";
import { useIdempotencyKeys } from "../api/useIdempotencyKeys.ts";
import { catalog } from "../games/catalog.ts";
import { startForTwo } from "../games/definition.ts";
import { chosenRules, RulesAndTime } from "../games/RulesAndTime.tsx";
import { gameInput } from "../play/useStartGame.ts";
import { Choice, Field, Form, textOf } from "../ui/Form.tsx";
import { Loading } from "../ui/Notice.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { Radios } from "./Radios.tsx";
import type { Tournament } from "./tournament.ts";
import { pairingNames } from "./wording.ts";

const CreateTournament = graphql(`
  mutation CreateTournament($input: TournamentInput!, $idempotencyKey: String!) {
    createTournament(input: $input, idempotencyKey: $idempotencyKey) { id }
  }
`);

const gamesForTwo = catalog.filter(startForTwo);

export default function NewTournamentPage() {
  usePageTitle(t`Organise a tournament`);
  const [, navigate] = useLocation();
  const keyFor = useIdempotencyKeys();
  const [kind, setKind] = useState(gamesForTwo[0]?.kind ?? "SCRABBLE");
  const [pairing, setPairing] = useState<Tournament["pairing"]>("ROUND_ROBIN");

  async function create(values: FormData) {
    await ensureViewer();
    const input = {
      title: textOf(values, "title"),
      pairing,
      rounds: Number(textOf(values, "rounds")) || null,
      game: gameInput(kind, { ...(await chosenRules(kind)), opponents: ["HUMAN"] }),
    };
    const { createTournament } = await insist(() => send(CreateTournament, { input, idempotencyKey: keyFor(input) }));
    navigate(tournamentPath(createTournament.id), { replace: true });
  }

  return (
    <section className="card new-tournament">
      <h1>{t`Organise a tournament`}</h1>
      <p>{t`You get a link that 2 to 64 players can join by. They need no account, and you need not play.`}</p>
      <Form action={t`Create tournament`} onSubmit={create}>
        <Field label={t`Title`} name="title" required maxLength={60} autoComplete="off" />
        <Choice
          label={t`Game`}
          options={
            Object.fromEntries(gamesForTwo.map(({ kind, title }) => [kind, title()])) as Record<GameKind, string>
          }
          value={kind}
          onChange={setKind}
        />
        <Radios
          label={t`Who meets whom`}
          options={[
            {
              value: "ROUND_ROBIN",
              label: pairingNames().ROUND_ROBIN,
              hint: t`Everyone meets everyone once. Best for a few players, or a season.`,
            },
            {
              value: "SWISS",
              label: pairingNames().SWISS,
              hint: t`Players with similar results meet, for as many rounds as you like. Latecomers can join.`,
            },
          ]}
          value={pairing}
          onChange={setPairing}
        />
        {pairing === "SWISS" && (
          <Field
            label={t`Rounds (optional)`}
            hint={t`Leave it empty to decide as you go.`}
            name="rounds"
            type="number"
            min={1}
            max={63}
          />
        )}
        <Suspense fallback={<Loading />}>
          <RulesAndTime kind={kind} />
        </Suspense>
      </Form>
    </section>
  );
}
