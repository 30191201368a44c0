import { send } from "../../api/client.ts";
import { type Game, GameFields } from "../../api/game.ts";
import { graphql } from "../../api/graphql.ts";
import type { Guards } from "../../play/outbox.ts";
import { HangmanState } from "./state.ts";

const Guess = graphql(
  `mutation Guess($gameId: ID!, $letter: String!, $expectedVersion: Int!, $idempotencyKey: String!) {
    guess(gameId: $gameId, letter: $letter, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) {
      ...GameFields
      state { ...HangmanState }
    }
  }`,
  [GameFields, HangmanState],
);

export async function submitMove(letter: string, guards: Guards): Promise<Game> {
  return (await send(Guess, { letter, ...guards })).guess;
}
