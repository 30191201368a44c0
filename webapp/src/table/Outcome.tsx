import { useState } from "react";
import { Link, useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { useViewer } from "../api/session.ts";
import type { GameDefinition } from "../games/definition.ts";
import { isSharedScreen } from "../play/seats.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { TileWord } from "../ui/TileWord.tsx";
import { toast } from "../ui/Toast.tsx";
import { useAction } from "../ui/useAction.ts";
import { reason, standing } from "./standing.ts";

const Rematch = graphql("mutation Rematch($gameId: ID!) { rematch(gameId: $gameId) { id } }");
const SubmitScore = graphql(`
  mutation SubmitScore($gameId: ID!, $user: String!) { submitScore(gameId: $gameId, user: $user) { id user } }
`);

interface OutcomeProps {
  game: Game;
  definition: GameDefinition;
  refresh(): Promise<void>;
}

export function Outcome({ game, definition, refresh }: OutcomeProps) {
  const [, navigate] = useLocation();
  const viewer = useViewer();
  const { run, busy } = useAction();
  const [savedAs, setSavedAs] = useState("");

  const won = !isSharedScreen(game) && game.seats.some((seat) => seat.isMine && seat.result === "WON");
  const canRematch =
    !game.isOpenTable &&
    game.seats.some((seat) => seat.isMine) &&
    game.seats.every((seat) => seat.player?.id !== "deleted") &&
    (definition.canRematch?.(game) ?? true);
  const withPeople = game.seats.some((seat) => !seat.isMine && !seat.bot);
  const offered = withPeople && game.rematchId !== null;

  async function rematch() {
    navigate(gamePath((await send(Rematch, { gameId: game.id })).rematch.id));
  }

  async function saveScore(values: FormData) {
    const { submitScore } = await send(SubmitScore, { gameId: game.id, user: textOf(values, "user") });
    setSavedAs(submitScore.user);
    if (!game.isOpenTable) return refresh();
    // Saving its score deletes an open table.
    toast("Your score is saved.");
    navigate("/scores", { replace: true });
  }

  return (
    <section className="card outcome" aria-label="Result">
      {won && <TileWord word="BRAVO" />}
      <h2>{won ? "Congratulations, you won!" : standing(game)}</h2>
      <p>{reason(game)}</p>
      {game.canSubmitScore && !savedAs && (
        <Form action="Save score" onSubmit={saveScore} inline>
          <Field label="Name for the top scores" name="user" defaultValue={viewer?.name} required />
        </Form>
      )}
      <div role="status">
        {savedAs && (
          <p>
            Your score is saved as <bdi>{savedAs}</bdi>.
          </p>
        )}
        {canRematch && offered && <p>A rematch has been offered.</p>}
      </div>
      <div className="buttons">
        {canRematch && (
          <button
            type="button"
            className={game.canSubmitScore ? "button" : "button primary"}
            aria-busy={busy}
            onClick={() => run(rematch)}
          >
            {offered ? "Join the rematch" : withPeople ? "Rematch" : "Play again"}
          </button>
        )}
        {definition.Review && (
          <Link href={`${gamePath(game.id)}/review`} className="button">
            Review the game
          </Link>
        )}
        {!canRematch && (
          <Link href="/" className="button">
            Start a new game
          </Link>
        )}
      </div>
    </section>
  );
}
