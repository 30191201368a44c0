// Reads of many rows.
import { oneLine } from "./match.ts";

const summary = "id kind status updatedAt turn { number } seats { number isMine bot score result player { name } }";

export const listGames = oneLine(`query($kind: GameKind, $status: GameStatus, $mine: Boolean! = false, $after: String) {
  result: games(kind: $kind, status: $status, mine: $mine, after: $after) { nodes { ${summary} } pageInfo { endCursor } } }`);

export const listByPlay = oneLine(`query($status: GameStatus, $mine: Boolean! = false) {
  result: games(status: $status, mine: $mine, orderBy: PLAYED) { nodes { ${summary} } } }`);

export const listPeople = "{ result: people { player { id name } isBlocked record { kind won lost drawn } } }";

export const listMembers =
  "query($search: String!) { result: hostMembers(search: $search) { player { id name isGuest } isHost seenAt playedAt } }";

export const topScores = oneLine(`query($kind: GameKind! = HANGMAN, $offset: Int! = 0) {
  result: topScores(kind: $kind, offset: $offset) { id user score } }`);

export const topNames = "{ result: topScores(eachNameOnce: true) { id user score place } }";

export const watchLobby = `subscription { result: lobbyUpdated { ${summary} } }`;

export const watchMyGames = `subscription { result: myGamesUpdated { ${summary} } }`;
