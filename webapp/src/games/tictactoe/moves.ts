import { send } from "../../api/client.ts";
import { type Game, GameFields } from "../../api/game.ts";
import { graphql } from "../../api/graphql.ts";
import type { Guards } from "../../play/outbox.ts";
import type { Square } from "../../ui/square.ts";
import { TicTacToeState } from "./state.ts";

const PlaceMark = graphql(
  `mutation PlaceMark($gameId: ID!, $row: Int!, $column: Int!, $expectedVersion: Int!, $idempotencyKey: String!) {
    placeMark(gameId: $gameId, row: $row, column: $column, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) {
      ...GameFields
      state { ...TicTacToeState }
    }
  }`,
  [GameFields, TicTacToeState],
);

export async function submitMove(square: Square, guards: Guards): Promise<Game> {
  return (await send(PlaceMark, { ...square, ...guards })).placeMark;
}
