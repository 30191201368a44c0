import { chosenDatabases, type Database } from "../database.ts";
import { draw, within } from "../load.ts";
import { options } from "../options.ts";
import { listMessages, say } from "../parlor/chat.ts";
import { Client, post } from "../parlor/client.ts";
import { homePage } from "../parlor/home.ts";
import { listByPlay, listGames, listMembers, listPeople, topNames, topScores, watchLobby } from "../parlor/lists.ts";
import { createGame } from "../parlor/match.ts";
import { beginTicTacToe, mark } from "../parlor/tictactoe.ts";
import { readTournament, type Tournament } from "../parlor/tournaments.ts";
import { readWordSet } from "../parlor/wordsets.ts";
import { figure, median, printTable, progress, type Row, ratio } from "../report.ts";
import { sizes } from "../seed/features.ts";
import { recentGames } from "../seed/games.ts";
import { seed } from "../seed/seed.ts";
import { startParlor } from "../server.ts";

const smallCount = recentGames;
const warmupSamples = 20;
const samples = 200;

async function openSite(database: Database, count: number) {
  progress(`Seeding ${figure(count)} games and scores in ${database.dialect}...`);
  const seeded = await seed(database, count);
  const server = await startParlor(database.location);
  const regular = await Client.connect(server.url, seeded.token);
  const host = await Client.connect(server.url, seeded.hostToken);
  const pair = await Promise.all([Client.guest(server.url), Client.guest(server.url)]);
  const { pageInfo } = await regular.request<{ pageInfo: { endCursor: string } }>(listGames);
  return { ...seeded, server, regular, host, pair, secondPage: pageInfo.endCursor };
}

type Site = Awaited<ReturnType<typeof openSite>>;

/** Does something once, and returns the milliseconds that count. */
type Probe = (site: Site) => Promise<number>;

/** The number of rows is checked, since an empty answer would be fast at any size. */
function timed(least: number, read: (site: Site) => Promise<unknown[]>): Probe {
  return async (site) => {
    const started = performance.now();
    const rows = await read(site);
    if (rows.length < least) throw new Error(`A read returned ${rows.length} rows, not ${least}`);
    return performance.now() - started;
  };
}

const games = (least: number, filter: (site: Site) => object, query = listGames) =>
  timed(least, async (site) => (await site.regular.request<{ nodes: unknown[] }>(query, filter(site))).nodes);

const scores = (filter: object) => timed(10, ({ regular }) => regular.request(topScores, filter));

const home = (least: number, part: keyof typeof homePage) => timed(least, ({ regular }) => homePage[part](regular));

const members = (least: number, search: string) => timed(least, ({ host }) => host.request(listMembers, { search }));

const probes: Record<string, Probe> = {
  "Home page, all at once": timed(200, async ({ regular }) =>
    (await Promise.all(Object.values(homePage).map((read) => read(regular)))).flat(),
  ),
  "Home: unfinished games": home(10, "unfinished"),
  "Home: finished games": home(5, "finished"),
  "Home: 100 people": home(100, "people"),
  "Home: unread chats": home(20, "unread"),
  "Home: tournaments": home(1, "tournaments"),
  "Home: word sets": home(1, "wordSets"),
  "A chat's messages": timed(sizes.messages, ({ regular, chat }) => regular.request(listMessages, { gameId: chat })),
  "A tournament's standings": timed(
    sizes.entrants,
    async ({ regular, tournament }) =>
      (await regular.request<Tournament>(readTournament, { id: tournament })).standings,
  ),
  "A class's grid": timed(
    sizes.pupils,
    async ({ regular, wordSet }) =>
      (await regular.request<{ results: unknown[] }>(readWordSet, { id: wordSet })).results,
  ),
  "The host's members": members(20, ""),
  "The host's search for a rare name": members(1, "Ada"),
  games: games(20, () => ({})),
  "games, second page": games(20, ({ secondPage }) => ({ after: secondPage })),
  "games, Scrabble": games(20, () => ({ kind: "SCRABBLE" })),
  "games, waiting": games(20, () => ({ status: "WAITING" })),
  "games, Hangman in progress": games(20, () => ({ kind: "HANGMAN", status: "IN_PROGRESS" })),
  "games, none match": games(0, () => ({ kind: "HANGMAN", status: "WAITING" })),
  "My games": games(20, () => ({ mine: true })),
  "My games, finished": games(20, () => ({ mine: true, status: "FINISHED" })),
  "games, by play": games(20, () => ({}), listByPlay),
  "My games, finished, by play": games(20, () => ({ mine: true, status: "FINISHED" }), listByPlay),
  people: timed(20, ({ regular }) => regular.request(listPeople)),
  "topScores, Hangman": scores({}),
  "topScores, Scrabble from 100": scores({ kind: "SCRABBLE", offset: 100 }),
  "topScores, each name once with its place": timed(10, ({ regular }) => regular.request(topNames)),
  "The lobby": timed(50, ({ regular }) => {
    const { latest, stop } = regular.subscribe<unknown[]>(watchLobby);
    return latest.until().finally(stop);
  }),
  "A token check over HTTP": timed(1, async ({ server, token }) => [
    await post(server.url, "{ result: me { id } }", {}, token),
  ]),
  // From here on the probes write, which would change the pages above.
  createGame: timed(1, async ({ pair }) => [await pair[0].request(createGame, { input: { kind: "HANGMAN" } })]),
  "A message": timed(1, async ({ regular, chat }) => [await say(regular, chat)]),
  async "A move"({ pair }) {
    const match = await beginTicTacToe(pair);
    let total = 0;
    for (const square of draw) total += await match.move(mark(square));
    match.leave();
    return total / draw.length;
  },
};

/** Asks the two sites by turns, so that whatever else the machine does falls on both. */
async function compareSites(name: string, probe: Probe, small: Site, large: Site): Promise<Row> {
  const [few, many]: [number[], number[]] = [[], []];
  for (let taken = 0; taken < warmupSamples + samples; taken++) {
    few.push(await probe(small));
    many.push(await probe(large));
  }
  const [smallTime, largeTime] = [median(few.slice(warmupSamples)), median(many.slice(warmupSamples))];
  return [name, smallTime, largeTime, ratio(largeTime, smallTime)];
}

export async function measureScale(): Promise<void> {
  const largeCount = Math.max(smallCount, options.count ?? 1_000_000);
  for (const [dialect, newDatabase] of chosenDatabases) {
    const small = await openSite(await newDatabase(), smallCount);
    const large = await openSite(await newDatabase(), largeCount);
    const rows: Row[] = [];
    for (const [name, probe] of Object.entries(probes)) {
      rows.push(await within(300, name, compareSites(name, probe, small, large)));
    }
    await Promise.all([small.server.stop(), large.server.stop()]);
    printTable([dialect, `ms at ${figure(smallCount)}`, `ms at ${figure(largeCount)}`, "Ratio"], rows);
  }
}
