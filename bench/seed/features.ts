// What surrounds the games: acquaintances, chat, tournaments, word sets and a host.
import type { Database } from "../database.ts";
import { inBatches } from "../load.ts";
import { say } from "../parlor/chat.ts";
import { Client } from "../parlor/client.ts";
import { anyFreeSquare, beginTicTacToe } from "../parlor/tictactoe.ts";
import { awardToFirst, organise, startRound } from "../parlor/tournaments.ts";
import { createWordSet, nextWord } from "../parlor/wordsets.ts";
import { copier, counting, dialects, firstRow } from "./copying.ts";
import { peopleFor, recentGames } from "./games.ts";

const gamesPerChat = 5;
/** There is a tournament and a word set for each this many games. */
const gamesPerEvent = 1000;
/** The largest that the server allows of each, but for the messages, which are a page. */
export const sizes = { entrants: 64, pupils: 200, words: 200, messages: 100 };

/** Gives the regular a long chat, a tournament of six rounds and a class, and returns their ids. */
export async function holdEvents(url: string, regular: Client) {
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

/** Returns the statements that follow those of `copyGames`. */
export async function copyFeatures(database: Database, count: number): Promise<string[]> {
  const { newId, passIds } = dialects[database.dialect];
  const [copy, people] = [copier(database), peopleFor(count)];
  const talkers = `copies c JOIN seats s ON s.game_id = c.id JOIN games g ON g.id = c.id
    WHERE c.age % ${gamesPerChat} = 0 AND g.kind <> 'HANGMAN' AND g.status <> 'WAITING'`;
  const member = (nth: string) => `(SELECT id FROM people WHERE n = (c.n * 7919 + ${nth}) % ${people})`;
  return [
    `INSERT INTO acquaintances (player_id, other_id, kind, won, lost, drawn, played_at)
      SELECT mine.player_id, other.player_id, mine.kind, count(*), 0, 0, max(mine.ended_at)
      FROM seats mine JOIN seats other ON other.game_id = mine.game_id AND other.player_id <> mine.player_id
      WHERE mine.game_id >= ${firstRow} AND mine.status = 'FINISHED' GROUP BY 1, 2, 3;`,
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
    passIds("tournaments"),
  ];
}
