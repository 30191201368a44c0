import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insistOnRemoval } from "../api/retry.ts";

const LeaveGame = graphql("mutation LeaveGame($gameId: ID!) { leaveGame(gameId: $gameId) { id } }");
const DeleteGame = graphql("mutation DeleteGame($gameId: ID!) { deleteGame(gameId: $gameId) }");

/** Gives up a seat in a waiting game, or declines a reserved one. */
export function leaveGame(gameId: string): Promise<void> {
  return insistOnRemoval(() => send(LeaveGame, { gameId }), "GAME_NOT_FOUND", "FORBIDDEN");
}

export function deleteGame(gameId: string): Promise<void> {
  return insistOnRemoval(() => send(DeleteGame, { gameId }), "GAME_NOT_FOUND");
}
