import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../webapp/e2e/support/chromium.ts";
import { options } from "../options.ts";
import { Client, post } from "../parlor/client.ts";
import { beginScrabble, highestScoringPlay, type ScrabbleMatch, type Tile } from "../parlor/scrabble.ts";
import { startRelay } from "../relay.ts";
import { compare } from "../rounds.ts";
import { type Server, startParlor } from "../server.ts";

const columns = {
  total: "KB in the game",
  each: "KB a turn",
  turns: "Turns",
  socket: "KB by socket",
  http: "KB by HTTP",
  load: "KB to load the page",
};

const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const account = { username: "phone", password: "correct horse" };
const entering = (field: string) =>
  `mutation($username: String!, $password: String!) { result: ${field}(username: $username, password: $password) { token } }`;

/** Waits until nothing has been received for a while, and returns the counts. */
async function whenQuiet(received: { socket: number; http: number }) {
  for (let before = -1; before < received.socket + received.http; await sleep(3000)) {
    before = received.socket + received.http;
  }
  return { ...received };
}

/** Lays each tile by a tap and a key, and waits for its preview as a person would, then plays the word. */
async function playOnPage(page: Page, tiles: Tile[]) {
  for (const { row, column, letter, blank } of tiles) {
    await page.locator(`[role=gridcell][aria-label^="Row ${row}, column ${column},"]`).tap();
    const preview = page.waitForResponse((reply) => reply.request().postData()?.includes("ScorePlay") === true);
    await page.keyboard.type((blank ? "?" : "") + letter.toLowerCase());
    await preview;
  }
  await page.getByRole("button", { name: "Play word", exact: true }).tap();
}

/** The first seat's plays are made on the page. All else goes through the API, which the relay does not see. */
async function playOut(page: Page, match: ScrabbleMatch): Promise<number> {
  let turns = 0;
  for (; !match.over; turns++) {
    const move = await highestScoringPlay(match);
    const tiles = match.game.turn?.number === 1 && move.variables?.tiles;
    await (tiles ? match.awaitMove(() => playOnPage(page, tiles)) : match.move(move));
    await page
      .locator('[aria-label="Game log"] li')
      .nth(match.game.state.turns.length - 1)
      .waitFor({ state: "attached" });
  }
  return turns;
}

async function round(browser: Browser, server: Server) {
  const { token } = await post<{ token: string }>(server.url, entering("signUp"), account);
  const match = await beginScrabble([await Client.connect(server.url, token), await Client.guest(server.url)]);
  const relay = await startRelay(server.url);
  const page = await browser.newPage({ ...phone, reducedMotion: "reduce", locale: "en" });
  await page.request.post(`${server.url}/graphql`, {
    headers: { "Parlor-Session": "cookie" },
    data: { query: entering("signIn"), variables: account },
  });
  await page.goto(`${relay.url}/play/${match.game.id}`);
  await page.locator('[aria-label="Your rack"]').waitFor();

  const loaded = await whenQuiet(relay.received);
  const turns = await playOut(page, match);
  const ended = await whenQuiet(relay.received);
  await page.close();
  relay.stop();
  await server.stop();

  const [socket, http] = [(ended.socket - loaded.socket) / 1000, (ended.http - loaded.http) / 1000];
  const total = socket + http;
  return { total, each: total / turns, turns, socket, http, load: (loaded.socket + loaded.http) / 1000 };
}

export async function measureBytes(): Promise<void> {
  if (!launchOptions.executablePath) throw new Error("Chromium was not found. Install it, or set PARLOR_CHROMIUM.");
  const browser = await chromium.launch(launchOptions);
  const side = (name: string, binary?: string) => ({
    name,
    round: async () => round(browser, await startParlor(undefined, { binary })),
  });
  await compare(columns, [side("Parlor"), ...(options.baseline ? [side("Baseline", options.baseline)] : [])]);
  await browser.close();
}
