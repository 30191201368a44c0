import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist, insistOnRemoval } from "../api/retry.ts";

const JoinGame = graphql("mutation JoinGame($gameId: ID!) { joinGame(gameId: $gameId) { id } }");
const LeaveGame = graphql("mutation LeaveGame($gameId: ID!) { leaveGame(gameId: $gameId) { id } }");
const DeleteGame = graphql("mutation DeleteGame($gameId: ID!) { deleteGame(gameId: $gameId) }");

/** Takes the seat that is reserved for the viewer, or else a free one. */
export async function joinGame(gameId: string): Promise<void> {
  await insist(() => send(JoinGame, { gameId }));
}

/** Gives up a seat in a waiting game, or declines a reserved one. */
export function leaveGame(gameId: string): Promise<void> {
  return insistOnRemoval(() => send(LeaveGame, { gameId }), "GAME_NOT_FOUND", "FORBIDDEN");
}

export function deleteGame(gameId: string): Promise<void> {
  return insistOnRemoval(() => send(DeleteGame, { gameId }), "GAME_NOT_FOUND");
}
