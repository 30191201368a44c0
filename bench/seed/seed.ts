// Fills a database quickly, by copying in SQL a few games that were played through the API.
import type { Database } from "../database.ts";
import { Client, guestToken, post } from "../parlor/client.ts";
import { type Server, startParlor } from "../server.ts";
import { dialects } from "./copying.ts";
import { copyFeatures, holdEvents } from "./features.ts";
import { copyGames, playOriginals, type Size } from "./games.ts";

/** Signs in a regular player, who will have many of the games, and a player with an account. */
async function welcome({ url }: Server) {
  const token = await guestToken(url);
  const regular = await Client.connect(url, token);
  const { id } = await regular.request<{ id: string }>("{ result: me { id } }");
  const signUp = 'mutation { result: signUp(username: "Ada", password: "correct horse battery") { token } }';
  return { token, regular, id, hostToken: (await post<{ token: string }>(url, signUp)).token };
}

/** Plays the originals, stops the server and copies them. */
async function fill(server: Server, database: Database, size: Size, regularId: string, more: string[] = []) {
  const originals = await playOriginals(await Promise.all([Client.guest(server.url), Client.guest(server.url)]));
  await server.stop();
  const { begin, end } = dialects[database.dialect];
  await database.run([begin, ...(await copyGames(database, size, originals, regularId)), ...more, end].join("\n"));
  const [games = 0, scores = 0] = await countStored(database);
  if (Math.min(games, scores * size.gamesPerScore) < size.games)
    throw new Error(`Seeding stored only ${games} and ${scores}`);
}

/** Returns the numbers of games and of scores. */
export const countStored = async (database: Database) =>
  (await database.run("SELECT count(*) FROM games; SELECT count(*) FROM scores;")).map(Number);

/** Stores `count` games and as many scores, and returns the tokens of a regular player and a host, with the regular's events. */
export async function seed(database: Database, count: number) {
  const server = await startParlor(database.location);
  const { token, regular, id, hostToken } = await welcome(server);
  const events = await holdEvents(server.url, regular);
  await fill(server, database, { games: count, gamesPerScore: 1 }, id, await copyFeatures(database, count));
  return { token, hostToken, ...events };
}

/** Stores the games and scores alone, in the format of an older binary, and returns the regular's token. */
export async function seedOlder(binary: string, database: Database, size: Size): Promise<string> {
  const server = await startParlor(database.location, { binary });
  const { token, id } = await welcome(server);
  await fill(server, database, size, id);
  return token;
}
