import { hold, intercept } from "./support/network.ts";
import { deal, logLines, noBlanks, squaresThatAre, typeTiles } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import { startGame, type Visitor } from "./support/visitor.ts";

const lost = "Connection lost. Reconnecting…";

test("a mark shows at once, and is rolled back with a reason when it is refused", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  const release = await hold(ada, "PlaceMark");
  await ada.sit(id);
  await ada.press(ada.square(1, 1));
  await expect(ada.square(1, 1)).toHaveAccessibleName(/X$/);
  await ada.act("placeMark", id, "row: 3 column: 3");
  release();
  await expect(ada.toast).toContainText("The game changed before your move arrived");
  await expect(ada.square(1, 1)).toHaveAccessibleName(/empty$/);
});

test("a word shows at once, and is a draft again when it is refused", async ({ ada, bob }) => {
  const { id, first, rack } = await deal(ada, bob, noBlanks);
  await intercept(first, "ScorePlay", (route) => route.abort());
  const release = await hold(first, "PlayTiles");
  await first.sit(id);
  await first.press(first.square(1, 1));
  await first.page.keyboard.type(`${rack.slice(0, 2)}\n`);
  await expect(squaresThatAre(first, "being played")).toHaveCount(2);
  release();
  await expect(first.toast).toContainText(/cent|star|row 8/i);
  await expect(squaresThatAre(first, "not played yet")).toHaveCount(2);
});

test("a double click and a lost reply count once, by the move's version and key", async ({ ada, bob }) => {
  const { id, first, play } = await deal(ada, bob);
  const attempts: { expectedVersion: number; idempotencyKey: string; tiles: unknown }[] = [];
  await intercept(first, "PlayTiles", async (route) => {
    const { expectedVersion, idempotencyKey, tiles } = route.request().postDataJSON().variables;
    attempts.push({ expectedVersion, idempotencyKey, tiles });
    if (attempts.length > 1) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await first.sit(id);
  await typeTiles(first, play.tiles);
  const answered = first.page.waitForResponse((reply) => reply.request().postData()?.includes("PlayTiles") === true);
  await first.button("Play word").dblclick();

  expect(await (await answered).json()).not.toHaveProperty("errors");
  expect(attempts).toEqual([attempts[0], attempts[0]]);
  expect(attempts[0]).toMatchObject({ expectedVersion: expect.any(Number), idempotencyKey: expect.any(String) });
  await expect(logLines(first)).toHaveCount(1);
});

test("a restart is noticed, and a move made meanwhile gets through", async ({ ada, bob, ownServer }) => {
  const server = await ownServer([ada, bob]);
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await Promise.all([ada.sit(id), bob.sit(id)]);
  await server.stop();
  await expect(bob.page.getByText(lost)).toBeVisible();
  await ada.press(ada.square(1, 1));
  await server.start();
  await expect(bob.page.getByText("Back online")).toBeVisible();
  await bob.press(bob.square(2, 2));
  await expect(ada.square(2, 2)).toHaveAccessibleName(/O$/);
  await expect(ada.square(1, 1)).toHaveAccessibleName(/X$/);
});

/** Passes the page's sockets through a line that can go dead without closing them. */
async function tapLine({ page }: Visitor) {
  const line = { dead: false, eventsHeard: 0 };
  await page.routeWebSocket("**/graphql", (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (line.dead) return;
      socket.send(message);
      if (String(message).includes("myGamesUpdated")) line.eventsHeard++;
    });
  });
  return line;
}

test("a connection that dies in silence is noticed, and the lists catch up", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  const line = await tapLine(ada);
  await ada.page.clock.install();
  await ada.open("/");
  await expect(ada.region("Your games")).toBeVisible();
  await expect.poll(() => line.eventsHeard).toBeGreaterThan(0);

  line.dead = true;
  await bob.act("resign", id);
  const hurryUntil = (done: () => Promise<boolean>) =>
    expect.poll(() => ada.page.clock.fastForward(2000).then(done), { intervals: [100] }).toBe(true);
  await hurryUntil(() => ada.page.getByText(lost).isVisible());
  line.dead = false;
  await hurryUntil(() => ada.page.getByText(lost).isHidden());
  await expect(ada.region("Your games")).toBeHidden();
  await expect(ada.region("Finished games")).toContainText("You won");
});

test("a phone that wakes checks its connection at once, and catches up", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  const line = await tapLine(bob);
  await bob.page.clock.install();
  await bob.sit(id);
  await expect.poll(() => line.eventsHeard).toBeGreaterThan(0);

  line.dead = true;
  await ada.act("placeMark", id, "row: 1 column: 1");
  await bob.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await bob.page.clock.fastForward(5000);
  await expect(bob.square(1, 1)).toHaveAccessibleName(/X$/);
  await expect(bob.page.getByText(lost)).toBeVisible();
});

test("loading and failure say what is happening, and what to do", async ({ ada }) => {
  let failing = true;
  await intercept(ada, "BestTen", (route) => (failing ? route.abort() : route.fallback()));
  const release = await hold(ada, "Me");
  await ada.open("/scores");
  await expect(ada.page.getByText("Loading…")).toBeVisible();
  release();
  const table = ada.region("Top scores: Hangman: everyday words");
  await expect(table).toContainText("Check your connection and try again.");
  failing = false;
  await ada.press(table.getByRole("button", { name: "Try again" }));
  await expect(table).toContainText("No scores yet");

  await ada.page.route("**/assets/EntrancePage*", (route) => route.abort());
  await ada.press(ada.link("Sign in"));
  await expect(ada.heading("This page didn’t load")).toBeVisible();
  await ada.page.unroute("**/assets/EntrancePage*");
  await ada.press("Reload");
  await expect(ada.heading("Sign in")).toBeVisible();
});
