import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pick, times, within } from "../load.ts";
import { options } from "../options.ts";
import { Client, guestToken, post } from "../parlor/client.ts";
import { beginHangman, commonestLetter } from "../parlor/hangman.ts";
import { listGames, topScores, watchLobby, watchMyGames } from "../parlor/lists.ts";
import { createGame, type Move } from "../parlor/match.ts";
import { beginScrabble, highestScoringPlay } from "../parlor/scrabble.ts";
import { anyFreeSquare, beginTicTacToe, watchTicTacToe } from "../parlor/tictactoe.ts";
import { printTable, progress, type Row } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import { readMetrics, startParlor } from "../server.ts";

const thinkMilliseconds = 50;
const samples = 10;
const levels = ["EASY_BOT", "MEDIUM_BOT", "HARD_BOT"];

/** A stay of one or two people, whose sockets are dropped when it ends. */
interface Visit {
  url: string;
  arrive(): Promise<Client>;
  leaving: AbortSignal;
}

/** Thinks before each move, and now and then walks away from the game. */
function likeAPerson<M>(choose: (match: M) => Move | Promise<Move>) {
  return async (match: M) => {
    await sleep(Math.random() * 2 * thinkMilliseconds);
    return Math.random() < 0.01 ? undefined : choose(match);
  };
}

/** Follows a game by server-sent events, and stays until the visit ends. */
async function spectate({ url, leaving }: Visit, id: string): Promise<void> {
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "text/event-stream" },
    body: JSON.stringify({ query: watchTicTacToe, variables: { id } }),
    signal: leaving,
  });
  if (!response.ok) throw new Error(`An event stream was answered with ${response.status}`);
  await response.body?.getReader().read();
}

const visits: ((visit: Visit) => Promise<unknown>)[] = [
  async function hangman({ arrive }) {
    const match = await beginHangman(await arrive(), pick(["CLASSIC", "COMMON_WORDS"]));
    await (await match.play(likeAPerson(commonestLetter))).submitScore();
  },
  async function ticTacToe(visit) {
    // Games that people walk away from then run out of time.
    const match = await beginTicTacToe([await visit.arrive(), await visit.arrive()], { turnSeconds: 30 });
    await spectate(visit, match.game.id);
    await match.play(likeAPerson(anyFreeSquare));
  },
  async function ticTacToeWithComputer({ arrive }) {
    const match = await beginTicTacToe([await arrive()], { opponents: [pick(levels)] });
    await match.play(likeAPerson(anyFreeSquare));
  },
  async function scrabble({ arrive }) {
    const match = await beginScrabble([await arrive(), await arrive()]);
    await (await match.play(likeAPerson(highestScoringPlay))).submitScore();
  },
  async function scrabbleWithComputer({ arrive }) {
    const match = await beginScrabble([await arrive()], { opponents: [pick(levels)] });
    await match.play(likeAPerson(highestScoringPlay));
  },
  async function waitInTheLobby({ arrive, url }) {
    const player = await arrive();
    const [lobby, mine] = [player.subscribe(watchLobby), player.subscribe(watchMyGames)];
    const { id } = await player.request<{ id: string }>(createGame, { input: { kind: "TIC_TAC_TOE" } });
    await Promise.all([lobby.latest.until(), mine.latest.until(), post(url, listGames), post(url, topScores)]);
    await sleep(10 * thinkMilliseconds);
    await player.request("mutation($id: ID!) { result: deleteGame(gameId: $id) }", { id });
  },
];

/** Half of the visitors have been here before. `away` holds their tokens. */
async function visitOnce(url: string, away: string[]): Promise<void> {
  const present = new Map<string, Client>();
  const stay = new AbortController();
  async function arrive() {
    const token = (Math.random() < 0.5 && away.shift()) || (await guestToken(url));
    const client = await Client.connect(url, token);
    present.set(token, client);
    return client;
  }
  const visit = pick(visits);
  try {
    await within(180, visit.name, visit({ url, arrive, leaving: stay.signal }));
  } finally {
    stay.abort();
    for (const client of present.values()) client.close();
    away.push(...present.keys());
  }
}

export async function measureSoak(): Promise<void> {
  const seconds = options.seconds ?? 600;
  const database = scratchFile();
  const server = await startParlor(database);
  let [errors, open] = [0, true];
  const rows: Row[] = [];
  const megabytes = (path: string) => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) / 1e6;
  async function sample(when: string) {
    const metric = await readMetrics(server);
    const moves = rows.length === 0 ? 0 : metric("parlor_moves_total");
    const memory = [metric("process_resident_memory_bytes") / 1e6, metric("go_memstats_heap_inuse_bytes") / 1e6];
    const held = ["go_goroutines", "parlor_connections", "parlor_subscribers"].map(metric);
    const faults = errors + server.complaints.length;
    rows.push([when, moves, faults, ...memory, ...held, megabytes(`${database}-wal`), megabytes(database)]);
    progress(`${when}: ${moves} moves, ${faults} errors`);
  }

  await sample("Before");
  const away: string[] = [];
  const visitors = times(options.count ?? 64, async () => {
    while (open) {
      await visitOnce(server.url, away).catch(async (error) => {
        if (++errors <= 20) progress(String(error));
        await sleep(1000);
      });
    }
  });
  for (let taken = 1; taken <= samples; taken++) {
    await sleep((seconds / samples) * 1000);
    await sample(`${(seconds * taken) / samples} s`);
  }
  open = false;
  await Promise.all(visitors);
  // Longer than fetch() keeps an idle connection, so that what remains is the server's own.
  await sleep(6000);
  await sample("All gone");
  await server.stop();

  const held = ["Goroutines", "Sockets", "Subscriptions"];
  printTable(["When", "Moves", "Errors", "RSS MB", "Heap MB", ...held, "WAL MB", "Database MB"], rows);
  if (errors + server.complaints.length > 0) throw new Error("The soak met errors");
}
