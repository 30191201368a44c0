import { boxOf } from "./support/fingers.ts";
import { block, intercept, loseReply } from "./support/network.ts";
import { scan } from "./support/qr.ts";
import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

const people = "People you play with";

test("someone I have played is listed with our record, and invited in one tap, once", async ({ ada, bob }) => {
  await Promise.all([ada.becomeGuest("Ada"), bob.becomeGuest("Bob")]);
  await Promise.all([ada.open("/"), bob.open("/")]);
  await expect(ada.region("Open games")).toBeVisible();
  await expect(ada.region(people)).toBeHidden();
  const first = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await expect(ada.region(people)).toContainText("Bob No finished games yet.");
  await bob.act("resign", first);
  await expect(ada.region(people)).toContainText("Bob You won 1 and lost 0.");

  const unblock = await block(ada, "CreateGame");
  await loseReply(ada, "CreateGame");
  await ada.press("Invite Bob to Scrabble");
  await expect(ada.region(people).getByRole("alert")).toContainText("can’t be reached");
  unblock();
  await ada.press("Invite Bob to Scrabble");
  await expect(ada.heading("Waiting for Bob")).toBeVisible();
  await expect(bob.region("Invitations").getByRole("heading", { level: 3 })).toHaveText([
    "Ada invites you to Scrabble",
  ]);
  await bob.press("Accept");
  expect(await bob.gameId()).toBe(await ada.gameId());
  await expect(ada.heading(/’s turn|Your turn/)).toBeVisible();
});

test("a timed game seats a friend, an account and the computer, and a declined seat goes by link", async ({
  ada,
  bob,
  newVisitor,
}) => {
  const carol = await newVisitor();
  await carol.enter("signUp");
  await bob.act("resign", await startGame(ada, bob, { kind: "TIC_TAC_TOE" }));
  await Promise.all([ada.open("/"), bob.open("/")]);
  await ada.start("Scrabble", /time limits/);
  await ada.choose("Four");
  await ada.page.getByLabel("First friend").selectOption("Bob");
  await ada.page.getByLabel("Second friend").selectOption("Someone by username");
  await ada.limitTurns("1 day");
  await ada.page.getByLabel("Second friend’s username").fill("nobody-here");
  await ada.press("Start game");
  await expect(ada.page.getByRole("dialog")).toContainText("No account is called “nobody-here”.");
  await ada.page.getByRole("dialog").evaluate((dialog) => dialog.scrollTo(0, 0));
  await expect(ada.page.locator(".refusal")).toBeInViewport({ ratio: 0.99 });
  await expect(ada.button("Start game")).toBeInViewport({ ratio: 0.99 });
  await ada.page.getByLabel("Second friend’s username").fill(carol.name.toUpperCase());
  await ada.press("Start game");
  await expect(ada.heading(`Waiting for Bob and ${carol.name}`)).toBeVisible();

  await expect(bob.region("Invitations")).toContainText(
    `You would also play Computer (easy) and ${carol.name}. After your first move, each turn may take 1 day.`,
  );
  const id = await ada.gameId();
  await carol.sit(id);
  await carol.press("Accept");
  await bob.press("Decline");
  await expect(bob.region("Invitations")).toBeHidden();
  await expect(ada.heading("Bob declined the invitation")).toBeVisible();
  await expect(ada.page.getByLabel("Link to this game")).toHaveValue(ada.page.url());
  await ada.page.goBack();
  await ada.press(ada.link(/Bob declined the invitation/));
  await ada.press("Delete game");
  await ada.confirm("Delete");
  await expect(carol.heading("There’s no game here")).toBeVisible();
});

test("a stranger is blocked from their invitation, and unblocked from the home page", async ({ ada, bob }) => {
  await Promise.all([ada.enter("signUp"), bob.enter("signUp")]);
  await Promise.all([ada.open("/"), bob.open("/")]);
  async function invite() {
    await ada.press("Invite by username");
    await ada.page.getByLabel("Their username").fill(bob.name);
    await ada.press("Find");
    await ada.press(`Invite ${bob.name} to Tic-Tac-Toe`);
  }
  await invite();
  await bob.press(`Block ${ada.name}`);
  await bob.confirm("Block");
  await expect(bob.region("Invitations")).toBeHidden();
  await expect(ada.heading(`${bob.name} declined the invitation`)).toBeVisible();

  await ada.page.goBack();
  await invite();
  await expect(ada.page.getByRole("dialog")).toContainText("This player is not taking invitations from you.");
  await bob.press(bob.page.getByText("Blocked players (1)"));
  await bob.press(`Unblock ${ada.name}`);
  await expect(bob.page.getByText("Blocked players")).toBeHidden();
  await ada.press(`Invite ${bob.name} to Hangman`);
  await ada.page.getByLabel("Your secret phrase").fill("no hard feelings");
  await ada.press("Start game");
  await expect(bob.region("Invitations")).toContainText(`${ada.name} invites you to Hangman`);
});

test("twenty people leave the new games in reach, and one of them can be blocked", async ({ ada, bob }) => {
  await ada.becomeGuest("Ada");
  for (let friend = 1; friend <= 20; friend++) {
    await bob.page.context().clearCookies();
    await bob.becomeGuest(`Friend ${friend}`);
    await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  }
  await ada.open("/");
  await expect(ada.button("Show all 20 people")).toBeVisible();
  expect((await boxOf(ada.region("Scrabble").getByRole("button").first())).y).toBeLessThan(800);
  await ada.press("Show all 20 people");
  await ada.press("Friend 1 No finished games yet.");
  await ada.press("Block Friend 1");
  await ada.page.keyboard.press("Escape");
  await expect(ada.button("Block Friend 1")).toBeFocused();
  await ada.page.keyboard.press("Enter");
  await ada.confirm("Block");
  await expect(ada.page.getByText("Blocked players (1)")).toBeVisible();
  await expect(ada.region(people).getByRole("listitem")).toHaveCount(19);
});

test("the QR code of a game holds its public address, and scans in the dark theme", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const publicUrl = "https://games.example/parlor/";
  await intercept(ada, "PublicUrl", (route) => route.fulfill({ json: { data: { server: { publicUrl } } } }));
  await ada.page.emulateMedia({ colorScheme: "dark" });
  const id = await ada.create({ kind: "TIC_TAC_TOE" });
  await ada.sit(id);
  await ada.press("QR code");
  await expect.poll(() => scan(ada.page.getByRole("img", { name: /QR code/ }))).toBe(`${publicUrl}play/${id}`);
});
