import { send } from "../../../api/client.ts";
import type { Game } from "../../../api/game.ts";
import { graphql } from "../../../api/graphql.ts";
import { insist, newIdempotencyKey } from "../../../api/retry.ts";
import { lastReply } from "../../../play/outbox.ts";
import { Moved } from "../moves.ts";

const AskForHint = graphql(
  `mutation AskForHint($gameId: ID!, $expectedVersion: Int!, $idempotencyKey: String!, $lastLines: Int = 1) {
    askForHint(gameId: $gameId, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) { ...Moved }
  }`,
  [Moved],
);
const TakeBack = graphql(
  `mutation TakeBack($gameId: ID!, $idempotencyKey: String!, $lastLines: Int) {
    takeBack(gameId: $gameId, idempotencyKey: $idempotencyKey) { ...Moved }
  }`,
  [Moved],
);

export async function askForHint({ id, version }: Game) {
  const variables = { gameId: id, expectedVersion: version, idempotencyKey: newIdempotencyKey() };
  lastReply.set((await insist(() => send(AskForHint, variables))).askForHint);
}

/** It names no version, since it means the same whether or not the computer has replied meanwhile. */
export async function takeBack({ id }: Game) {
  const variables = { gameId: id, idempotencyKey: newIdempotencyKey() };
  lastReply.set((await insist(() => send(TakeBack, variables))).takeBack);
}
