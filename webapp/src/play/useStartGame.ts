import { useState } from "react";
import { useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import { type CreateGameInput, type GameKind, graphql } from "../api/graphql.ts";
import { insist, newIdempotencyKey } from "../api/retry.ts";
import { ensureViewer } from "../api/session.ts";

const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!, $idempotencyKey: String!) {
    createGame(input: $input, idempotencyKey: $idempotencyKey) { id }
  }
`);

/** Returns a function that makes a game of this kind and goes to it. */
export function useStartGame(kind: GameKind) {
  const [, navigate] = useLocation();
  // Asking again for a game whose reply never came finds that game, and does not make another.
  const [keys] = useState(() => new Map<string, string>());

  return async function start(settings: Omit<CreateGameInput, "kind">) {
    await ensureViewer();
    const input = {
      // A seat meant for a friend should not go to a stranger, so games are listed only on request.
      visibility: "UNLISTED" as const,
      // A friend may join at any hour, and the host should not lose for being away then.
      freeFirstTurn: Boolean((settings.turnSeconds || settings.clock) && settings.opponents?.includes("HUMAN")),
      ...settings,
      kind,
    };
    const request = JSON.stringify(input);
    const idempotencyKey = keys.get(request) ?? newIdempotencyKey();
    keys.set(request, idempotencyKey);
    const { createGame } = await insist(() => send(CreateGame, { input, idempotencyKey }));
    navigate(gamePath(createGame.id));
  };
}
