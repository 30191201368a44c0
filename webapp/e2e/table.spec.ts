import { boxOf } from "./support/fingers.ts";
import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

test("a link is copied and shared; it seats a stranger, who moves on the second tap", async ({ ada, bob }) => {
  await ada.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await ada.page.addInitScript(() => {
    navigator.share = async (data) => sessionStorage.setItem("shared", data?.url ?? "");
  });
  await ada.becomeGuest("Ada");
  await ada.open("/");
  await ada.start("Tic-Tac-Toe", "Invite a friend");
  await ada.press("Copy link");
  await expect(ada.button("Copied")).toBeVisible();
  const link = await ada.page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(ada.page.url());
  await ada.press("Share");
  expect(await ada.page.evaluate(() => sessionStorage.getItem("shared"))).toBe(link);

  await bob.page.goto(link);
  await expect(bob.heading("Ada invites you to Tic-Tac-Toe")).toBeVisible();
  await bob.press("Take the seat");
  await ada.press(ada.square(1, 1));
  await bob.press(bob.square(2, 2));
  await expect(ada.square(2, 2)).toHaveAccessibleName("Row 2, column 2, O");

  await bob.page.reload();
  await expect(bob.square(2, 2)).toHaveAccessibleName("Row 2, column 2, O");
  await expect(bob.button("Resign")).toBeVisible();
});

test("a guest chooses a name on joining, and a latecomer watches", async ({ ada, bob, newVisitor }) => {
  await ada.becomeGuest("Ada");
  const id = await ada.create({ kind: "TIC_TAC_TOE" });
  await bob.sit(id);
  await bob.page.getByLabel(/Your name/).fill("Grace H.");
  await bob.press("Take the seat");
  await expect(bob.heading("Ada’s turn")).toBeVisible();

  const carol = await newVisitor();
  await carol.sit(id);
  await expect(carol.page.getByText("Watching")).toBeVisible();
  await ada.act("placeMark", id, "row: 1 column: 1");
  await expect(carol.heading("Grace H.’s turn")).toBeVisible();
  await expect(carol.square(2, 2)).toBeDisabled();
  await expect(carol.button("Resign")).toBeHidden();
});

test("resigning is confirmed, says who won and why, and leads to a rematch", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await Promise.all([ada.sit(id), bob.sit(id)]);
  await ada.press("Resign");
  await ada.confirm("Cancel");
  await expect(ada.heading("Your turn")).toBeVisible();
  await ada.press("Resign");
  await ada.confirm("Resign");
  await expect(ada.region("Result")).toContainText("Bob wonYou resigned.");
  await expect(bob.region("Result")).toContainText("you won!Ada resigned.");

  await ada.press("Rematch");
  await expect(ada.heading("Waiting for Bob")).toBeVisible();
  await bob.press("Join the rematch");
  await expect(bob.heading("Your turn")).toBeVisible();
  await expect(ada.heading("Bob’s turn")).toBeVisible();
});

test("a rematch can also be accepted from the home page", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("resign", id);
  await bob.open("/");
  await ada.act("rematch", id);
  await bob.press(bob.link(/wants a rematch/));
  await bob.press("Accept");
  await expect(bob.heading("Your turn")).toBeVisible();
});

test("a waiting game can be left, and deleted from under a visitor", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "SCRABBLE", opponents: ["HUMAN", "HUMAN"] });
  await Promise.all([ada.sit(id), bob.sit(id)]);
  await expect(ada.heading("Waiting for 1 player")).toBeVisible();
  await bob.press("Leave game");
  await expect(bob.region("Open games")).toBeVisible();
  await expect(ada.heading("Waiting for 2 players")).toBeVisible();

  await bob.sit(id);
  await ada.press("Delete game");
  await ada.confirm("Delete");
  await expect(ada.region("Open games")).toBeVisible();
  await expect(ada.region("Your games")).toBeHidden();
  await expect(bob.heading("There’s no game here")).toBeVisible();
});

test("my turn shows in the title and icon, and as a notification once I opt in", async ({ ada, bob }) => {
  await ada.page.context().grantPermissions(["notifications"]);
  await ada.page.addInitScript(() => {
    // A driven browser always has the focus, and has no desktop to show a notification on.
    document.hasFocus = () => false;
    ServiceWorkerRegistration.prototype.showNotification = async (title, options) =>
      sessionStorage.setItem("shown", `${sessionStorage.getItem("shown") ?? ""}${title}: ${options?.body}.`);
  });
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("placeMark", id, "row: 1 column: 1");
  await ada.open("/account");
  const icon = ada.page.locator("link[rel=icon]");
  await expect(ada.page).toHaveTitle("Your account · Parlor");
  await bob.act("placeMark", id, "row: 2 column: 2");
  await expect(ada.page).toHaveTitle("Your turn · Your account · Parlor");
  await expect(icon).toHaveAttribute("href", /icon-turn\.svg$/);

  await ada.page.getByLabel("Notify me when it’s my turn").check();
  await ada.act("placeMark", id, "row: 1 column: 2");
  await expect(icon).toHaveAttribute("href", /icon\.svg$/);
  await bob.act("placeMark", id, "row: 1 column: 3");
  await expect
    .poll(() => ada.page.evaluate(() => sessionStorage.getItem("shown")))
    .toBe("Your turn: Tic-Tac-Toe with Bob.");
});

test("turns can be limited from a minute to days, and count down right on a wrong clock", async ({ ada }) => {
  await ada.page.clock.setSystemTime(new Date("2001-01-01"));
  for (const [limit, face] of [
    ["3 days", /^(3d 0h|2d 23h)$/],
    ["1 minute", /^0:[345]\d$/],
  ] as const) {
    await ada.open("/");
    await ada.start("Tic-Tac-Toe", /time limits/);
    await ada.limitTurns(limit);
    await ada.press("Start game");
    await expect(ada.page.getByRole("timer")).toHaveText(face);
  }
});

test("running out of time ends the game, and says so", { tag: "@anyScreen" }, async ({ ada, bob }) => {
  await bob.becomeGuest("Bob");
  await bob.sit(await startGame(ada, bob, { kind: "TIC_TAC_TOE", turnSeconds: 5 }));
  await expect(bob.region("Result")).toContainText("you won!Ada ran out of time.");
});

test("a game where the host sits alone is deleted, not left", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.sit(await ada.create({ kind: "TIC_TAC_TOE" }));
  await expect(ada.button("Leave game")).toBeHidden();
  await ada.press("Delete game");
  await ada.confirm("Delete");
  await expect(ada.region("Open games")).toBeVisible();
  await expect(ada.region("Your games")).toBeHidden();
});

test("the host of a timed invitation has no clock until they have moved", async ({ ada, bob }) => {
  await bob.becomeGuest("Bob");
  await ada.open("/");
  await ada.start("Tic-Tac-Toe", /time limits/);
  await ada.choose("Friend");
  await ada.limitTurns("5 minutes");
  await ada.press("Start game");
  const id = await ada.gameId();
  await bob.act("joinGame", id);
  await expect(ada.heading("Your turn")).toBeVisible();
  await expect(ada.page.getByRole("timer")).toBeHidden();
  await ada.act("placeMark", id, "row: 1 column: 1");
  await bob.act("placeMark", id, "row: 2 column: 2");
  await expect(ada.page.getByRole("timer")).toBeVisible();
});

test("a toast covers neither the scores nor the connection banner", async ({ ada, ownServer }) => {
  const server = await ownServer([ada]);
  await ada.becomeGuest("Ada");
  await ada.sit(await ada.create({ kind: "SCRABBLE", opponents: ["EASY_BOT"] }));
  await server.stop();
  const banner = await boxOf(ada.page.getByText("Connection lost"));
  const players = await boxOf(ada.page.getByRole("list", { name: "Players" }));
  await ada.press("Play word", { force: true });
  const toast = await boxOf(ada.toast);
  expect(toast.y).toBeGreaterThan(Math.max(banner.y + banner.height, players.y + players.height));
});

test("a guest sees the name that they invite under, and changes it there", async ({ ada, bob }) => {
  await ada.becomeGuest("Bright Hedgehog");
  const id = await ada.create({ kind: "TIC_TAC_TOE" });
  await ada.sit(id);
  await expect(ada.page.getByText("Friends see you as Bright Hedgehog.")).toBeVisible();
  await expect(ada.page.getByLabel("Link to this game")).toHaveAccessibleDescription(/only on this computer/);
  await ada.press("Rename");
  await ada.page.getByLabel("What others see").fill("Ada");
  await ada.confirm("Change name");
  await expect(ada.page.getByText("Friends see you as Ada.")).toBeVisible();
  await bob.sit(id);
  await expect(bob.heading(/^Ada invites you/)).toBeVisible();
});
