// Players, games and scores, which every release has.
import type { Database } from "../database.ts";
import { times } from "../load.ts";
import type { Client } from "../parlor/client.ts";
import { beginHangman, commonestLetter } from "../parlor/hangman.ts";
import { createGame, type Match, type Move } from "../parlor/match.ts";
import { beginScrabble, highestScoringPlay } from "../parlor/scrabble.ts";
import { anyFreeSquare, beginTicTacToe } from "../parlor/tictactoe.ts";
import { copier, counting, dialects, firstRow } from "./copying.ts";

/** The newest games are alike at every size, so that a page has the same rows to send. */
export const recentGames = 10_000;
/** The regular sits in one of this many recent games, and in one of this many of the older, finished ones. */
const regularsShare = { recent: 23, older: 251 };

export const peopleFor = (games: number) => Math.ceil(games / 10);

function firstMoves<M>(count: number, choose: (match: M) => Move | Promise<Move>) {
  let made = 0;
  return (match: M) => (made++ < count ? choose(match) : undefined);
}

/** Plays a game of each kind and status, with a score on each table. It returns 100 ids, in the shares of the mix. */
export async function playOriginals(players: [Client, Client]): Promise<string[]> {
  async function won<State>(play: () => Promise<Match<State>>) {
    for (let attempt = 0; attempt < 1000; attempt++) {
      const match = await play();
      if (await match.submitScore()) return match.game;
    }
    throw new Error("No game was won");
  }
  const hangman = (phrases: "CLASSIC" | "COMMON_WORDS") =>
    won(async () => (await beginHangman(players[0], phrases)).play(commonestLetter));
  const waiting = (kind: string) => players[0].request<{ id: string }>(createGame, { input: { kind } });
  const mix: [share: number, game: { id: string }][] = [
    [42, (await (await beginTicTacToe(players)).play(anyFreeSquare)).game],
    [17, await hangman("CLASSIC")],
    [17, await hangman("COMMON_WORDS")],
    [17, await won(async () => (await beginScrabble(players)).play(highestScoringPlay))],
    [2, (await (await beginTicTacToe(players)).play(firstMoves(3, anyFreeSquare))).game],
    [1, (await (await beginHangman(players[0], "CLASSIC")).play(firstMoves(2, commonestLetter))).game],
    [2, (await (await beginScrabble(players)).play(firstMoves(10, highestScoringPlay))).game],
    [1, await waiting("TIC_TAC_TOE")],
    [1, await waiting("SCRABBLE")],
  ];
  return mix.flatMap(([share, { id }]) => times(share, () => id));
}

export interface Size {
  games: number;
  gamesPerScore: number;
}

/** Returns the statements that add the games and scores. They leave the tables `people` and `copies`. */
export async function copyGames(
  database: Database,
  { games: count, gamesPerScore }: Size,
  originals: string[],
  regularId: string,
): Promise<string[]> {
  const { newId, bytes, passIds } = dialects[database.dialect];
  const [copy, people] = [copier(database), peopleFor(count)];
  // A game's kind and players follow from its age, so that the newest pages are alike at every size.
  const age = `(${count - 1} - n)`;
  const points = "(CASE o.kind WHEN 'HANGMAN' THEN c.age % 5 ELSE 200 + c.age * 7919 % 350 END)";
  const playedAt = "(o.played_at - c.age * 1000)";
  const isRegulars = `CASE WHEN c.age < ${recentGames} THEN c.age % ${regularsShare.recent} = 0
    ELSE c.age % ${regularsShare.older} = 0 AND o.status = 'FINISHED' END`;
  return [
    "CREATE TEMP TABLE mix (slot bigint PRIMARY KEY, original bigint);",
    ...originals.map((code, slot) => `INSERT INTO mix SELECT ${slot}, id FROM games WHERE code = '${code}';`),
    "CREATE TEMP TABLE boards AS SELECT row_number() OVER (ORDER BY id) - 1 AS slot, scores.* FROM scores;",
    "CREATE TEMP TABLE people (n bigint PRIMARY KEY, id text);",
    `${counting(people)} INSERT INTO people SELECT n, ${newId} FROM counter;`,
    `CREATE TEMP TABLE copies AS ${counting(count)} SELECT ${firstRow} + n AS id, ${age} AS age, ${newId} AS code, original
      FROM counter CROSS JOIN mix WHERE slot = ${age} * 37 % 100 ORDER BY n;`,
    "CREATE TEMP TABLE original_seats AS SELECT * FROM seats;",
    "CREATE INDEX original_seats_game ON original_seats (game_id);",
    "CREATE TEMP TABLE first_moves AS SELECT * FROM moves WHERE id IN (SELECT min(id) FROM moves GROUP BY game_id);",
    "CREATE INDEX first_moves_game ON first_moves (game_id);",
    "ANALYZE people; ANALYZE copies; ANALYZE original_seats; ANALYZE first_moves; ANALYZE boards;",
    await copy(
      "players",
      { id: "c.id", name: "'Player ' || c.n", seen_at: "o.seen_at + 600000 - c.n" },
      `people c, players o WHERE o.id = '${regularId}'`,
    ),
    await copy("sessions", { id: newId, player_id: "c.id" }, `people c, sessions o WHERE o.player_id = '${regularId}'`),
    await copy(
      "games",
      {
        id: "c.id",
        code: "c.code",
        listed: "c.age % 11 > 0",
        joinable: "o.joinable AND c.age % 11 > 0",
        played_at: playedAt,
        played_minute: `${playedAt} / 60000`,
      },
      "copies c CROSS JOIN games o WHERE o.id = c.original",
    ),
    await copy(
      "seats",
      {
        game_id: "c.id",
        ended_at: "o.ended_at - c.age * 1000",
        player_id: `CASE WHEN o.player_id IS NULL THEN NULL
          WHEN o.number = 1 AND ${isRegulars} THEN '${regularId}' ELSE p.id END`,
      },
      `copies c CROSS JOIN original_seats o CROSS JOIN people p
        WHERE o.game_id = c.original AND p.n = (c.age * 7919 + o.number * (1 + c.age % 97)) % ${people}`,
    ),
    await copy("moves", { game_id: "c.id" }, "copies c CROSS JOIN first_moves o WHERE o.game_id = c.original"),
    await copy(
      "scores",
      {
        score: points,
        rank: `CASE o.kind WHEN 'HANGMAN' THEN 1 ELSE -1 END * ${points}`,
        name: "'Player ' || p.n",
        sort_name: bytes("'player ' || p.n"),
        best: "false",
        game_code: "c.code",
        player_id: "p.id",
      },
      `copies c CROSS JOIN boards o CROSS JOIN people p
        WHERE c.age % ${gamesPerScore} = 0 AND o.slot = c.age % 3 AND p.n = c.age * 7919 % ${people}`,
    ),
    passIds("games"),
  ];
}
