import { ask, send } from "../../api/client.ts";
import { type Game, GameFields } from "../../api/game.ts";
import { graphql } from "../../api/graphql.ts";
import type { Guards } from "../../play/outbox.ts";
import { expectsEvents, whenShown } from "../../play/shownGame.ts";
import { type PlacedTile, ScrabbleState } from "./state.ts";

export const Moved = graphql("fragment Moved on Game { ...GameFields state { ...ScrabbleState } }", [
  GameFields,
  ScrabbleState,
]);

const AfterMove = graphql("query AfterMove($id: ID!, $lastLines: Int) { game(id: $id) { ...Moved } }", [Moved]);

const Answer = graphql("fragment Answer on Game { version ...Moved @include(if: $withGame) }", [Moved]);

const PlayTiles = graphql(
  `mutation PlayTiles($gameId: ID!, $tiles: [TileInput!]!, $expectedVersion: Int!, $idempotencyKey: String!, $withGame: Boolean!, $lastLines: Int) {
    playTiles(gameId: $gameId, tiles: $tiles, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) {
      ...Answer
    }
  }`,
  [Answer],
);
const ExchangeTiles = graphql(
  `mutation ExchangeTiles($gameId: ID!, $tiles: String!, $expectedVersion: Int!, $idempotencyKey: String!, $withGame: Boolean!, $lastLines: Int) {
    exchangeTiles(gameId: $gameId, tiles: $tiles, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) {
      ...Answer
    }
  }`,
  [Answer],
);
const PassTurn = graphql(
  `mutation PassTurn($gameId: ID!, $expectedVersion: Int!, $idempotencyKey: String!, $withGame: Boolean!, $lastLines: Int) {
    passTurn(gameId: $gameId, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) { ...Answer }
  }`,
  [Answer],
);
const ChallengePlay = graphql(
  `mutation ChallengePlay($gameId: ID!, $expectedVersion: Int!, $idempotencyKey: String!, $withGame: Boolean!, $lastLines: Int) {
    challengePlay(gameId: $gameId, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) { ...Answer }
  }`,
  [Answer],
);

export type Move =
  | { kind: "play"; tiles: PlacedTile[] }
  | { kind: "exchange"; tiles: string }
  | { kind: "pass" }
  | { kind: "challenge" };

/** The reply names only a version if the open table is going to be sent that version anyway. */
export async function submitMove(move: Move, guards: Guards): Promise<Game> {
  const id = guards.gameId;
  const reply = await sendMove(move, { ...guards, withGame: !expectsEvents(id) });
  if ("state" in reply) return reply;
  const game = (await whenShown(id, reply.version)) ?? (await ask(AfterMove, { id })).game;
  if (!game) throw new Error(`Game ${id} is gone`);
  return game;
}

async function sendMove(move: Move, common: Guards & { withGame: boolean }): Promise<Game | { version: number }> {
  switch (move.kind) {
    case "play":
      return (await send(PlayTiles, { tiles: move.tiles, ...common })).playTiles;
    case "exchange":
      return (await send(ExchangeTiles, { tiles: move.tiles, ...common })).exchangeTiles;
    case "pass":
      return (await send(PassTurn, common)).passTurn;
    case "challenge":
      return (await send(ChallengePlay, common)).challengePlay;
  }
}
