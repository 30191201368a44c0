// The loads of the `fairness` measure.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { times } from "../load.ts";
import { Client } from "../parlor/client.ts";
import { createGame } from "../parlor/match.ts";
import { beginScrabble, highestScoringPlay } from "../parlor/scrabble.ts";
import { openSocket } from "../socket.ts";
import { Caller, heed, type Reply } from "./caller.ts";

export interface Load {
  name: string;
  loops: number;
  /** Whether this is fair use, of which nothing may be refused. */
  innocent?: boolean;
  once(): Promise<Reply<unknown>>;
}

const aliases = (count: number, field: string) => times(count, (i) => `a${i}: ${field}`).join(" ");
const page = (fields: string) => `games(kind: SCRABBLE, first: 100) { nodes { ${fields} } }`;
const boards = (count: number) => `{ ${page(`state { ... on Scrabble { ${aliases(count, "board")} } }`)} }`;
const pages = (count: number) => `{ ${aliases(count, page("id"))} }`;

const sevenBlanks = `query($board: [String!]!) { scrabblePlays(board: $board, rack: "???????") { totalCount } }`;
const account = 'username: "class4b", password: "correct horse battery"';

async function playerWithGames(caller: Caller, games: number): Promise<string> {
  const { token } = await caller.get<{ token: string }>("mutation { result: signInAsGuest { token } }");
  const input = { kind: "SCRABBLE", opponents: ["EASY_BOT"] };
  for (let made = 0; made < games; made++) await caller.get(createGame, { input }, token);
  return token;
}

/** Opens `myGamesUpdated` 100 times on one socket, reads for five seconds and leaves. */
async function openFeeds({ url, address }: Caller, token: string): Promise<Reply<unknown>> {
  const socket = openSocket(`${url}/graphql`, "graphql-transport-ws", address);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init", payload: { Authorization: `Bearer ${token}` } }));
  await once(socket, "message");
  let refusal = {};
  socket.on("message", (message: Buffer) => {
    if (!message.includes("extensions")) return;
    const { payload } = JSON.parse(message.toString());
    refusal = Array.isArray(payload) ? { errors: payload } : payload;
  });
  const payload = { query: "subscription { myGamesUpdated { id } }" };
  for (let id = 0; id < 100; id++) socket.send(JSON.stringify({ id: `${id}`, type: "subscribe", payload }));
  await sleep(5000);
  socket.terminate();
  return heed(refusal);
}

/** Plays a whole game, and returns its id and a board from its middle. */
async function finishedScrabble(url: string) {
  const player = await Client.guest(url);
  const boards: string[][] = [];
  const match = await beginScrabble([player], { opponents: ["EASY_BOT"] });
  await match.play(() => {
    boards.push(match.game.state.board);
    return highestScoringPlay(match);
  });
  player.close();
  return { id: match.game.id, board: boards[boards.length >> 1] };
}

/** Stores what the loads need, and returns them. */
export async function prepareLoads(url: string): Promise<Load[]> {
  const repeating = (query: string, variables?: object, token?: string) => {
    const caller = new Caller(url);
    return () => caller.send(query, variables, token);
  };
  const everySecond = (request: Load["once"]) => () => sleep(1000).then(request);

  const { id, board } = await finishedScrabble(url);
  const collector = new Caller(url);
  const collectorToken = await playerWithGames(collector, 500);
  const { token: owner } = await collector.get<{ token: string }>(`mutation { result: signUp(${account}) { token } }`);
  const makeToken = 'mutation { result: createApiToken(name: "bot") { token } }';
  const { token: bot } = await collector.get<{ token: string }>(makeToken, {}, owner);
  const review = "query($id: ID!) { scrabbleReview(gameId: $id) { pointsMissed } }";
  return [
    { name: "900 aliases of `board`", loops: 20, once: repeating(boards(900)) },
    { name: "110 aliases, which fit", loops: 20, once: repeating(boards(110)) },
    { name: "160 pages of games", loops: 4, once: repeating(pages(160)) },
    { name: "17 pages, which fit", loops: 4, once: repeating(pages(17)) },
    { name: "100 feeds of 500 games", loops: 1, once: () => openFeeds(collector, collectorToken) },
    { name: "Seven blanks", loops: 10, once: repeating(sevenBlanks, { board }) },
    { name: "Open tables", loops: 4, once: repeating(createGame, { input: { kind: "TIC_TAC_TOE" } }) },
    { name: "A busy API token", loops: 4, once: repeating("{ me { id } }", {}, bot) },
    { name: "Its owner", loops: 1, innocent: true, once: everySecond(repeating("{ me { id } }", {}, owner)) },
    {
      name: "Right passwords",
      loops: 2,
      innocent: true,
      once: everySecond(repeating(`mutation { signIn(${account}) { token } }`)),
    },
    { name: "A review", loops: 1, innocent: true, once: everySecond(repeating(review, { id })) },
    { name: "A page of 100 games", loops: 1, innocent: true, once: everySecond(repeating(pages(1))) },
  ];
}
