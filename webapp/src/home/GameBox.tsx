import { useState } from "react";
import { useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist, newIdempotencyKey } from "../api/retry.ts";
import { ensureViewer } from "../api/session.ts";
import type { GameDefinition, Settings } from "../games/definition.ts";
import { Icon } from "../ui/Icon.tsx";
import { useAction } from "../ui/useAction.ts";
import { NewGameDialog } from "./NewGameDialog.tsx";

const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!, $idempotencyKey: String!) {
    createGame(input: $input, idempotencyKey: $idempotencyKey) { id }
  }
`);

/** One kind of game on the home page, with the ways to start it. */
export function GameBox({ definition }: { definition: GameDefinition }) {
  const [, navigate] = useLocation();
  const [choosing, setChoosing] = useState(false);
  const { run, busy } = useAction();
  // Asking again for a game whose reply never came finds that game, and does not make another.
  const [keys] = useState(() => new Map<string, string>());

  async function start(settings: Settings) {
    await ensureViewer();
    const input = {
      // A seat meant for a friend should not go to a stranger, so games are listed only on request.
      visibility: "UNLISTED" as const,
      // A friend may join at any hour, and the host should not lose for being away then.
      freeFirstTurn: Boolean(settings.turnSeconds && settings.opponents?.includes("HUMAN")),
      ...settings,
      kind: definition.kind,
    };
    const request = JSON.stringify(input);
    const idempotencyKey = keys.get(request) ?? newIdempotencyKey();
    keys.set(request, idempotencyKey);
    const { createGame } = await insist(() => send(CreateGame, { input, idempotencyKey }));
    navigate(gamePath(createGame.id));
  }

  return (
    <section className="box" data-cloth={definition.cloth} aria-label={definition.title}>
      <div className="box-lid cloth" aria-hidden="true">
        <definition.Art />
      </div>
      <div className="box-label">
        <h2>{definition.title}</h2>
        <p>{definition.tagline}</p>
      </div>
      <div className="buttons">
        {definition.starts.map(({ label, settings }, index) => (
          <button
            key={label}
            type="button"
            className={index === 0 ? "button primary" : "button"}
            aria-busy={busy}
            onClick={() => run(() => start(settings))}
          >
            {label}
          </button>
        ))}
      </div>
      <button type="button" className="button quiet" onClick={() => setChoosing(true)}>
        <Icon name="sliders" />
        {definition.optionsLabel}
      </button>
      {choosing && <NewGameDialog definition={definition} onStart={start} onClose={() => setChoosing(false)} />}
    </section>
  );
}
