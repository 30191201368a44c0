import { send } from "../../api/client.ts";
import { type Game, GameFields } from "../../api/game.ts";
import { graphql } from "../../api/graphql.ts";
import type { Guards } from "../../play/outbox.ts";
import { type PlacedTile, ScrabbleState } from "./state.ts";

export const Moved = graphql("fragment Moved on Game { ...GameFields state { ...ScrabbleState } }", [
  GameFields,
  ScrabbleState,
]);

const PlayTiles = graphql(
  `mutation PlayTiles($gameId: ID!, $tiles: [TileInput!]!, $expectedVersion: Int!, $idempotencyKey: String!) {
    playTiles(gameId: $gameId, tiles: $tiles, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) {
      ...Moved
    }
  }`,
  [Moved],
);
const ExchangeTiles = graphql(
  `mutation ExchangeTiles($gameId: ID!, $tiles: String!, $expectedVersion: Int!, $idempotencyKey: String!) {
    exchangeTiles(gameId: $gameId, tiles: $tiles, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) {
      ...Moved
    }
  }`,
  [Moved],
);
const PassTurn = graphql(
  `mutation PassTurn($gameId: ID!, $expectedVersion: Int!, $idempotencyKey: String!) {
    passTurn(gameId: $gameId, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) { ...Moved }
  }`,
  [Moved],
);
const ChallengePlay = graphql(
  `mutation ChallengePlay($gameId: ID!, $expectedVersion: Int!, $idempotencyKey: String!) {
    challengePlay(gameId: $gameId, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) { ...Moved }
  }`,
  [Moved],
);

export type Move =
  | { kind: "play"; tiles: PlacedTile[] }
  | { kind: "exchange"; tiles: string }
  | { kind: "pass" }
  | { kind: "challenge" };

export async function submitMove(move: Move, guards: Guards): Promise<Game> {
  switch (move.kind) {
    case "play":
      return (await send(PlayTiles, { tiles: move.tiles, ...guards })).playTiles;
    case "exchange":
      return (await send(ExchangeTiles, { tiles: move.tiles, ...guards })).exchangeTiles;
    case "pass":
      return (await send(PassTurn, guards)).passTurn;
    case "challenge":
      return (await send(ChallengePlay, guards)).challengePlay;
  }
}
