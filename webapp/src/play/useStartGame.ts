import { useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import { send } from "../api/client.ts";
import { type CreateGameInput, type GameKind, graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { ensureViewer } from "../api/session.ts";
import { useIdempotencyKeys } from "../api/useIdempotencyKeys.ts";

const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!, $idempotencyKey: String!) {
    createGame(input: $input, idempotencyKey: $idempotencyKey) { id }
  }
`);

/** Completes the settings of a new game with the app's own defaults. */
export function gameInput(kind: GameKind, settings: Omit<CreateGameInput, "kind">): CreateGameInput {
  return {
    // A seat meant for a friend should not go to a stranger, so games are listed only on request.
    visibility: "UNLISTED",
    // A friend may join at any hour, and the host should not lose for being away then.
    freeFirstTurn: Boolean((settings.turnSeconds || settings.clock) && settings.opponents?.includes("HUMAN")),
    ...settings,
    kind,
  };
}

/** Returns a function that makes a game of this kind and goes to it. */
export function useStartGame(kind: GameKind) {
  const [, navigate] = useLocation();
  const keyFor = useIdempotencyKeys();

  return async function start(settings: Omit<CreateGameInput, "kind">) {
    await ensureViewer();
    const input = gameInput(kind, settings);
    const { createGame } = await insist(() => send(CreateGame, { input, idempotencyKey: keyFor(input) }));
    navigate(gamePath(createGame.id));
  };
}
