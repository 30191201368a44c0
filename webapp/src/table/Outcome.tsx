import { t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { gamePath, tournamentPath } from "../addresses.ts";
import { send } from "../api/client.ts";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { useViewer } from "../api/session.ts";
import type { GameDefinition } from "../games/definition.ts";
import { isolate } from "../names.ts";
import { isDeleted } from "../play/players.ts";
import { isSharedScreen } from "../play/seats.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { lazyPart } from "../ui/lazyPart.tsx";
import { TileWord } from "../ui/TileWord.tsx";
import { toast } from "../ui/Toast.tsx";
import { duelOf } from "./nextLevel.ts";
import { Rematch } from "./Rematch.tsx";
import { reason, standing } from "./standing.ts";
import { useTournamentId } from "./useTournamentId.ts";

const LevelSuggestion = lazyPart(
  () => import("./LevelSuggestion.tsx"),
  () => null,
);

const SubmitScore = graphql(`
  mutation SubmitScore($gameId: ID!, $user: String!) { submitScore(gameId: $gameId, user: $user) { id user place } }
`);

type Saved = ResultOf<typeof SubmitScore>["submitScore"];

interface OutcomeProps {
  game: Game;
  definition: GameDefinition;
  refresh(): Promise<void>;
}

export default function Outcome({ game, definition, refresh }: OutcomeProps) {
  const [, navigate] = useLocation();
  const viewer = useViewer();
  const tournamentId = useTournamentId(game);
  const [saved, setSaved] = useState<Saved>();

  const won = !isSharedScreen(game) && game.seats.some((seat) => seat.isMine && seat.result === "WON");
  const canRematch =
    !game.isOpenTable &&
    !tournamentId &&
    game.seats.some((seat) => seat.isMine) &&
    game.seats.every((seat) => !isDeleted(seat.player)) &&
    (definition.canRematch?.(game) ?? true);

  async function saveScore(values: FormData) {
    const { submitScore } = await insist(() => send(SubmitScore, { gameId: game.id, user: textOf(values, "user") }));
    setSaved(submitScore);
    if (!game.isOpenTable) return refresh();
    // Saving its score deletes an open table.
    toast(savedNote(submitScore));
    navigate("/scores", { replace: true });
  }

  return (
    <section className="card outcome" aria-label={t`Result`}>
      {won && <TileWord word={t`BRAVO`} />}
      <h2>{won ? t`Congratulations, you won!` : standing(game)}</h2>
      <p>{reason(game)}</p>
      {game.canSubmitScore && !saved && (
        <Form action={t`Save score`} onSubmit={saveScore} inline>
          <Field label={t`Name for the top scores`} name="user" defaultValue={viewer?.name} required />
        </Form>
      )}
      <div role="status">{saved && <p>{savedNote(saved)}</p>}</div>
      <div className="buttons">
        {tournamentId && (
          <Link href={tournamentPath(tournamentId)} className="button primary">
            {t`Back to the tournament`}
          </Link>
        )}
        <Rematch game={game} allowed={canRematch} />
        {definition.Review && (
          <Link href={`${gamePath(game.id)}/review`} className="button">
            {t`Review the game`}
          </Link>
        )}
        {!canRematch && !tournamentId && (
          <Link href="/" className="button">
            {t`Start a new game`}
          </Link>
        )}
      </div>
      {canRematch && duelOf(game) && <LevelSuggestion game={game} definition={definition} />}
    </section>
  );
}

function savedNote({ user, place }: Saved): string {
  const name = isolate(user);
  return place === null
    ? t`Your score is saved as ${name}.`
    : t`Your score is saved as ${name}, who is number ${place} in the top scores.`;
}
