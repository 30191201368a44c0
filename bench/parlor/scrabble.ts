import type { Client } from "./client.ts";
import { Match, type Move, moving, oneLine, watching } from "./match.ts";

export type ScrabbleMatch = Match<{ board: string[]; rack: string; turns: unknown[] }>;

export interface Tile {
  row: number;
  column: number;
  letter: string;
  blank: boolean;
}

type ScrabbleMove = Move & { variables?: { tiles: Tile[] } };

export const watchScrabble = watching(`... on Scrabble { board rack rackSizes tilesInBag canExchange
  turns { seat kind score total play { words { text } } } }`);

const bestPlay = oneLine(`query($board: [String!]!, $rack: String!) {
  result: scrabblePlays(board: $board, rack: $rack, first: 1) { nodes { tiles { row column letter blank } } } }`);

const playTiles = moving("playTiles", { tiles: "[TileInput!]!" });

export const pass: ScrabbleMove = { mutation: moving("passTurn") };

export const beginScrabble = (players: [Client, ...Client[]], settings: object = {}): Promise<ScrabbleMatch> =>
  Match.begin(players, { kind: "SCRABBLE", ...settings }, watchScrabble);

/** Asks the server's solver, since racks are dealt in secret and no game can be scripted beforehand. */
export async function highestScoringPlay(match: ScrabbleMatch): Promise<ScrabbleMove> {
  const { board, rack } = match.game.state;
  const { nodes } = await match.playerOnTurn.request<{ nodes: { tiles: Tile[] }[] }>(bestPlay, { board, rack });
  return nodes[0] ? { mutation: playTiles, variables: nodes[0] } : pass;
}

const analysis = oneLine(`query($board: [String!]!, $rack: String!, $depth: AnalysisDepth!) {
  result: scrabbleAnalysis(board: $board, rack: $rack, depth: $depth) { kind leave equity winChance } }`);

/** Asks for the best choices of the player on turn. */
export function analyse({ game, playerOnTurn }: ScrabbleMatch, depth: "QUICK" | "DEEP"): Promise<unknown> {
  return playerOnTurn.request(analysis, { board: game.state.board, rack: game.state.rack, depth });
}

/** Asks how well each move of a finished game was chosen. */
export function review({ game, playerOnTurn }: ScrabbleMatch): Promise<unknown> {
  const query = "query($id: ID!) { result: scrabbleReview(gameId: $id) { equityLost winChances } }";
  return playerOnTurn.request(query, { id: game.id });
}
