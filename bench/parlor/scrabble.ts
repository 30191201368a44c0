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

const watchScrabble = watching(`... on Scrabble { board rack rackSizes tilesInBag canExchange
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
