import { useState } from "react";
import { useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import type { Player } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist, newIdempotencyKey } from "../api/retry.ts";
import { ensureViewer } from "../api/session.ts";
import type { GameDefinition, Settings } from "../games/definition.ts";
import { lazyPart } from "../ui/lazyPart.tsx";

const NewGameDialog = lazyPart(() => import("./NewGameDialog.tsx"));

const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!, $idempotencyKey: String!) {
    createGame(input: $input, idempotencyKey: $idempotencyKey) { id }
  }
`);

/** `start` makes a game and goes to it. `choose` first asks for its settings, in a `dialog` that the caller draws. */
export function useNewGame(definition: GameDefinition, friend?: Player) {
  const [, navigate] = useLocation();
  const [choosing, setChoosing] = useState(false);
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

  const dialog = choosing && (
    <NewGameDialog definition={definition} friend={friend} onStart={start} onClose={() => setChoosing(false)} />
  );
  return { start, choose: () => setChoosing(true), dialog };
}
