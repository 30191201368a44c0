// Fills a database quickly, by copying in SQL a few games that were played through the API.
import type { Database } from "./database.ts";
import { inBatches, times } from "./load.ts";
import { say } from "./parlor/chat.ts";
import { Client, guestToken, post } from "./parlor/client.ts";
import { beginHangman, commonestLetter } from "./parlor/hangman.ts";
import { createGame, type Match, type Move } from "./parlor/match.ts";
import { beginScrabble, highestScoringPlay } from "./parlor/scrabble.ts";
import { anyFreeSquare, beginTicTacToe } from "./parlor/tictactoe.ts";
import { awardToFirst, organise, startRound } from "./parlor/tournaments.ts";
import { createWordSet, nextWord } from "./parlor/wordsets.ts";
import { startParlor } from "./server.ts";

const gamesPerPlayer = 10;
const gamesPerChat = 5;
/** There is a tournament and a word set for each this many games. */
const gamesPerEvent = 1000;
/** The newest games are alike at every size, so that a page has the same rows to send. */
export const recentGames = 10_000;
/** The regular sits in one of this many recent games, and in one of this many of the older, finished ones. */
const regularsShare = { recent: 23, older: 251 };
/** The largest that the server allows of each, but for the messages, which are a page. */
export const sizes = { entrants: 64, pupils: 200, words: 200, messages: 100 };
/** Above the rows of the games that are copied. */
const firstRow = 10_000;

function firstMoves<M>(count: number, choose: (match: M) => Move | Promise<Move>) {
  let made = 0;
  return (match: M) => (made++ < count ? choose(match) : undefined);
}

/** Plays a game of each kind and status, with a score on each table. It returns 100 ids, in the shares of the mix. */
async function playOriginals(players: [Client, Client]): Promise<string[]> {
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

/** Gives the regular a long chat, a tournament of six rounds and a class, and returns their ids. */
async function holdEvents(url: string, regular: Client) {
  const guests = await inBatches(sizes.pupils, () => Client.guest(url));
  const friend = guests[0] as Client;
  const chat = (await (await beginTicTacToe([regular, friend])).play(anyFreeSquare)).game.id;
  for (let sent = 0; sent < sizes.messages; sent++) await say(sent % 2 === 0 ? regular : friend, chat);

  const rounds = Math.log2(sizes.entrants);
  const tournament = await organise(regular, guests.slice(0, sizes.entrants), rounds);
  for (let round = 1; round <= rounds; round++) {
    for (const bout of await startRound(regular, tournament, round))
      await awardToFirst(regular, tournament, round, bout);
  }

  const wordSet = await createWordSet(regular, sizes.words);
  for (const pupil of guests) await nextWord(pupil, wordSet);
  return { chat, tournament, wordSet };
}

const dialects = {
  sqlite: {
    begin: "PRAGMA journal_mode = off; PRAGMA synchronous = off; PRAGMA cache_size = -1000000; BEGIN;",
    end: "COMMIT; PRAGMA journal_mode = wal;",
    newId: "replace(replace(replace(replace(lower(hex(randomblob(10))), '0', 'w'), '1', 'x'), '8', 'y'), '9', 'z')",
    bytes: (text: string) => `CAST(${text} AS blob)`,
    columns: (table: string) => `SELECT name FROM pragma_table_info('${table}')`,
  },
  postgres: {
    // Skipping the checks of foreign keys saves minutes, but only a superuser may.
    begin: `SET work_mem = '256MB'; DO $$ BEGIN SET session_replication_role = replica;
      EXCEPTION WHEN insufficient_privilege THEN NULL; END $$; BEGIN;`,
    end: `SELECT setval(pg_get_serial_sequence('games', 'id'), max(id)) FROM games;
      SELECT setval(pg_get_serial_sequence('tournaments', 'id'), max(id)) FROM tournaments; COMMIT; VACUUM ANALYZE;`,
    newId: "translate(left(md5(random()::text), 20), '0189', 'wxyz')",
    bytes: (text: string) => `convert_to(${text}, 'UTF8')`,
    columns: (table: string) =>
      `SELECT column_name FROM information_schema.columns WHERE table_schema = current_schema AND table_name = '${table}'`,
  },
};

/** Returns the statements that add `count` games and scores. In them, `o` is the original row and `c` its copy. */
async function copyingSql(database: Database, count: number, originals: string[], regularId: string): Promise<string> {
  const { begin, end, newId, bytes, columns } = dialects[database.dialect];
  /** Copies every column that `changes` does not name. An id is left to the database. */
  async function copy(table: string, changes: Record<string, string>, source: string) {
    const names = (await database.run(columns(table))).filter((name) => name !== "id" || changes.id);
    const values = names.map((name) => changes[name] ?? `o."${name}"`);
    return `INSERT INTO ${table} ("${names.join('", "')}") SELECT ${values.join(", ")} FROM ${source};`;
  }
  const people = Math.ceil(count / gamesPerPlayer);
  const counting = (upTo: number) =>
    `WITH RECURSIVE counter(n) AS (SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ${upTo})`;
  // A game's kind and players follow from its age, so that the newest pages are alike at every size.
  const age = `(${count - 1} - n)`;
  const points = "(CASE o.kind WHEN 'HANGMAN' THEN c.age % 5 ELSE 200 + c.age * 7919 % 350 END)";
  const playedAt = "(o.played_at - c.age * 1000)";
  const isRegulars = `CASE WHEN c.age < ${recentGames} THEN c.age % ${regularsShare.recent} = 0
    ELSE c.age % ${regularsShare.older} = 0 AND o.status = 'FINISHED' END`;
  const talkers = `copies c JOIN seats s ON s.game_id = c.id JOIN games g ON g.id = c.id
    WHERE c.age % ${gamesPerChat} = 0 AND g.kind <> 'HANGMAN' AND g.status <> 'WAITING'`;
  const member = (nth: string) => `(SELECT id FROM people WHERE n = (c.n * 7919 + ${nth}) % ${people})`;
  const statements = [
    begin,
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
    `INSERT INTO acquaintances (player_id, other_id, kind, won, lost, drawn, played_at)
      SELECT mine.player_id, other.player_id, mine.kind, count(*), 0, 0, max(mine.ended_at)
      FROM seats mine JOIN seats other ON other.game_id = mine.game_id AND other.player_id <> mine.player_id
      WHERE mine.game_id >= ${firstRow} AND mine.status = 'FINISHED' GROUP BY 1, 2, 3;`,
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
      `copies c CROSS JOIN boards o CROSS JOIN people p WHERE o.slot = c.age % 3 AND p.n = c.age * 7919 % ${people}`,
    ),
    `UPDATE scores SET best = true WHERE id IN (SELECT id FROM
      (SELECT id, row_number() OVER (PARTITION BY board, sort_name ORDER BY rank, id) AS nth FROM scores) ranked WHERE nth = 1);`,
    // Both players have said one thing, and in recent games the first has yet to read the answer.
    `INSERT INTO chats (game_id, last_number, sealed_through) SELECT c.id, 2, 0 FROM ${talkers} AND s.number = 1;`,
    `INSERT INTO messages (game_id, number, seat, sender_id, text, sent_at)
      SELECT c.id, s.number, s.number, s.player_id, 'Good luck!', g.played_at FROM ${talkers};`,
    `INSERT INTO chat_members (game_id, player_id, hidden_through, read_through, news_at)
      SELECT c.id, s.player_id, 0, CASE WHEN c.age < ${recentGames} THEN s.number ELSE 2 END,
        CASE WHEN c.age < ${recentGames} AND s.number = 1 THEN g.played_at ELSE 0 END FROM ${talkers};`,
    `CREATE TEMP TABLE events AS ${counting(Math.ceil(count / gamesPerEvent))} SELECT n, ${firstRow} + n AS id, ${newId} AS code FROM counter;`,
    await copy(
      "tournaments",
      { id: "c.id", code: "c.code", organiser_id: member("0") },
      "events c CROSS JOIN tournaments o",
    ),
    await copy("entrants", { tournament_id: "c.id", player_id: member("o.number") }, "events c CROSS JOIN entrants o"),
    await copy("bouts", { tournament_id: "c.id" }, "events c CROSS JOIN bouts o"),
    `UPDATE pupils SET marks = '${"012f".repeat(sizes.words / 4)}';`,
    await copy("word_sets", { id: "c.code", owner_id: member("0") }, "events c CROSS JOIN word_sets o"),
    await copy("pupils", { set_id: "c.code", player_id: member("o.id") }, "events c CROSS JOIN pupils o"),
    "UPDATE players SET is_host = true WHERE username_key IS NOT NULL;",
    end,
  ];
  return statements.join("\n");
}

/** Stores `count` games and as many scores, and returns the tokens of a regular player and a host, with the regular's events. */
export async function seed(database: Database, count: number) {
  const server = await startParlor(database.location);
  const token = await guestToken(server.url);
  const regular = await Client.connect(server.url, token);
  const { id } = await regular.request<{ id: string }>("{ result: me { id } }");
  const signUp = 'mutation { result: signUp(username: "Ada", password: "correct horse battery") { token } }';
  const host = await post<{ token: string }>(server.url, signUp);
  const events = await holdEvents(server.url, regular);
  const originals = await playOriginals(await Promise.all([Client.guest(server.url), Client.guest(server.url)]));
  await server.stop();
  await database.run(await copyingSql(database, count, originals, id));
  const counts = await database.run("SELECT count(*) FROM games; SELECT count(*) FROM scores;");
  if (counts.some((stored) => Number(stored) < count)) throw new Error(`Seeding stored only ${counts.join(" and ")}`);
  return { token, hostToken: host.token, ...events };
}
