import { boxOf } from "./support/fingers.ts";
import { winByApi } from "./support/hangman.ts";
import { intercept } from "./support/network.ts";
import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

test("a visitor starts any game in one tap, and Back returns to a list of them", async ({ ada }) => {
  await ada.open("/");
  await expect(ada.region("Tic-Tac-Toe").getByRole("button").first()).toBeInViewport({ ratio: 1 });
  for (const [game, button] of [
    ["Scrabble", "Play the computer"],
    ["Hangman", "Guess a word"],
    ["Tic-Tac-Toe", "Play the computer"],
  ] as const) {
    await ada.start(game, button);
    await expect(ada.heading("Your turn")).toBeVisible();
    await expect(ada.page).toHaveTitle(new RegExp(game));
    await ada.page.goBack();
    await expect(ada.region("Your games")).toContainText(game);
  }
  await expect(ada.region("Your games").getByRole("link")).toHaveCount(3);
});

test("my games put my turn first, and keep up by themselves", async ({ ada, bob }) => {
  const older = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("placeMark", await startGame(ada, bob, { kind: "TIC_TAC_TOE" }), "row: 1 column: 1");
  const waiting = await ada.create({ kind: "SCRABBLE" });
  await ada.open("/");
  const games = ada.region("Your games").getByRole("link");
  await expect(games).toHaveText([/Your turn/, /Bob’s turn/, /Waiting for 1 player/]);

  await bob.act("resign", older);
  await ada.act("leaveGame", waiting);
  await expect(games).toHaveText([/Bob’s turn/]);
  await expect(ada.region("Finished games").getByRole("link")).toHaveText([/Tic-Tac-Toe with Bob.*You won/]);
});

test("a listed game comes and goes among the open games, live", async ({ ada, bob, newVisitor, ownServer }) => {
  const carol = await newVisitor();
  await ownServer([ada, bob, carol]);
  await ada.becomeGuest("Ada");
  await Promise.all([ada.open("/"), bob.open("/"), carol.open("/")]);
  await expect(bob.region("Open games")).toContainText("Nobody is waiting");

  await ada.start("Tic-Tac-Toe", /time limits/);
  await ada.choose("Friend");
  await ada.page.getByLabel(/List it under open games/).check();
  await ada.press("Start game");
  await expect(carol.link(/Tic-Tac-Toe with Ada/)).toBeVisible();
  await bob.press(bob.link(/Tic-Tac-Toe with Ada/));
  await bob.press("Take the seat");
  await expect(ada.heading("Your turn")).toBeVisible();
  await expect(carol.region("Open games")).toContainText("Nobody is waiting");

  await ada.create({ kind: "SCRABBLE", visibility: "PUBLIC" });
  await expect(carol.link(/Scrabble with Ada/)).toContainText("English");
});

test("finished games are paged", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await winByApi(ada);
  for (let game = 0; game < 5; game++) await ada.act("resign", await ada.create({ kind: "HANGMAN" }));
  await ada.open("/");
  const games = ada.region("Finished games").getByRole("link");
  await expect(games).toHaveCount(5);
  await ada.press("Older");
  await expect(games).toHaveText([/You won/]);
  await expect(ada.button("Older")).toBeDisabled();
  await ada.press("Newer");
  await expect(games).toHaveCount(5);
});

test("each table of top scores shows its best ten, with names as plain text", async ({ ada, ownServer }) => {
  await ownServer([ada]);
  await ada.becomeGuest("Ada");
  for (let win = 0; win < 11; win++) await ada.act("submitScore", await winByApi(ada), `user: "<b>${win}</b>"`);
  await ada.open("/scores");
  const classic = ada.region("Top scores: Hangman: classic phrases");
  await expect(classic.getByRole("rowheader")).toHaveText(Array(10).fill(/^<b>\d+<\/b>$/));
  await expect(ada.region("Top scores: Hangman: everyday words")).toContainText("No scores yet");
  await expect(ada.region("Top scores: Scrabble")).toContainText("No scores yet");
});

test("a missing page and a missing game say what to do next", async ({ ada }) => {
  await ada.open("/play/no-such-game");
  await expect(ada.heading("There’s no game here")).toBeVisible();
  await ada.open("/no/such/page");
  await expect(ada.heading("There’s no such page")).toBeVisible();
  await ada.press(ada.link("Back to the games"));
  await expect(ada.region("Hangman")).toBeVisible();
});

test("a kind of game that the app does not know is listed, and politely declined", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.create({ kind: "HANGMAN" });
  const disguise = (text: string) => text.replaceAll('"HANGMAN"', '"NEWER_GAME"');
  await ada.page.route("**/graphql", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: disguise(await response.text()) });
  });
  await ada.page.routeWebSocket("**/graphql", (socket) => {
    socket.connectToServer().onMessage((message) => socket.send(disguise(String(message))));
  });
  await ada.open("/");
  await ada.press(ada.link(/Newer game/));
  await expect(ada.heading("Newer game can’t be shown here")).toBeVisible();
  await ada.page.unrouteAll({ behavior: "ignoreErrors" });
});

test("finished games are in the order that they ended, and Back keeps the page", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const oldest = await ada.create({ kind: "TIC_TAC_TOE", opponents: ["SELF"] });
  for (let game = 0; game < 6; game++) await ada.act("resign", await ada.create({ kind: "HANGMAN" }));
  await ada.open("/");
  const games = ada.region("Finished games").getByRole("link");
  await expect(games).toHaveCount(5);
  await ada.act("resign", oldest);
  await expect(games.first()).toContainText("Tic-Tac-Toe");

  await ada.press("Older");
  await expect(games).toHaveCount(2);
  await ada.press(games.first());
  await expect(ada.region("Result")).toBeVisible();
  await ada.page.goBack();
  await expect(ada.page.getByText("Page 2")).toBeInViewport();
  await expect(games).toHaveCount(2);
});

test("times move on by themselves", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("resign", id);
  const { game } = await ada.api<{ game: { playedAt: string } }>(`{ game(id: "${id}") { playedAt } }`);
  let serverTime = game.playedAt;
  await intercept(ada, "ServerTime", (route) => route.fulfill({ json: { data: { serverTime } } }));
  await ada.page.clock.install();
  await ada.open("/");
  await expect(ada.region("Finished games")).toContainText("just now");
  serverTime = new Date(Date.parse(game.playedAt) + 120_000).toISOString();
  await ada.page.clock.fastForward(120_000);
  await expect(ada.region("Finished games")).toContainText("2 minutes ago");
});

test("many games with long names leave the new games in reach, and the page in its width", async ({
  ada,
  bob,
  newVisitor,
}) => {
  const carol = await newVisitor();
  await Promise.all([ada.becomeGuest("Ada"), bob.becomeGuest("W".repeat(20)), carol.becomeGuest("M".repeat(20))]);
  const three = await startGame(ada, bob, { kind: "SCRABBLE", opponents: ["HUMAN", "HUMAN"] });
  await carol.act("joinGame", three);
  for (const player of [bob, carol]) await player.act("resign", three);
  await ada.act("rematch", three);
  for (let game = 0; game < 17; game++) await startGame(ada, bob, { kind: "TIC_TAC_TOE" });

  await ada.open("/");
  const games = ada.region("Your games").getByRole("link");
  await expect(games).toHaveCount(3);
  expect((await boxOf(ada.region("Scrabble").getByRole("button").first())).y).toBeLessThan(800);
  await ada.press("Show 15 more (your turn in 14)");
  await expect(games).toHaveCount(18);
  await expect(games.last()).toContainText("Waiting for WWW");
  expect(await ada.page.evaluate(() => document.documentElement.scrollWidth)).toBe(ada.page.viewportSize()?.width);
});

test("a name is in the top ten once, and the saver is told its place", async ({ ada, ownServer }) => {
  await ownServer([ada]);
  await ada.becomeGuest("Ada");
  await ada.act("submitScore", await winByApi(ada), 'user: "Ada"');
  await ada.sit(await winByApi(ada));
  await ada.press("Save score");
  await expect(ada.region("Result")).toContainText("saved as Ada, who is number 1 in the top scores");
  await ada.open("/scores");
  await expect(ada.page.getByRole("rowheader")).toHaveText(["Ada"]);
});
