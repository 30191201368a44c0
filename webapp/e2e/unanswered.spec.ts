import { block, loseReply } from "./support/network.ts";
import { deal } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import { newUsername, password, startGame, type Visitor } from "./support/visitor.ts";

test("a move made offline outlasts Home, a reload and a rename, and looks unsent until it arrives", async ({
  ada,
  bob,
}) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  const unblock = await block(ada, "PlaceMark");
  await ada.sit(id);
  await ada.press(ada.square(1, 1));
  await expect(ada.heading("Move not sent yet")).toBeVisible();
  await bob.api('mutation { changeName(name: "Robert") { id } }');
  await ada.page.reload();
  await expect(ada.square(1, 1)).toHaveAccessibleName(/not sent yet, X$/);

  await ada.press(ada.link("Parlor"));
  await expect(ada.region("Your games")).toContainText("Move not sent yet");
  await expect(ada.page).toHaveTitle("Parlor");
  unblock();
  await expect(ada.region("Your games")).toContainText("Robert’s turn");
});

test("a Scrabble move that is unsent says so once, and cannot be recalled", async ({ ada, bob }) => {
  const { id, first } = await deal(ada, bob);
  await block(first, "PassTurn");
  await first.sit(id);
  await first.press("Skip turn");
  await first.confirm("Skip turn");
  await expect(first.heading("Move not sent yet")).toBeVisible();
  await expect(first.page.locator(".caption")).toContainText("as soon as it gets through");
  await expect(first.button("Recall")).toHaveAccessibleDescription(/as soon as it gets through/);
});

test("a move that one tab cannot send is sent by another", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await block(ada, "PlaceMark");
  const other = await ada.page.context().newPage();
  await Promise.all([ada.sit(id), other.goto(ada.server.url)]);
  await ada.press(ada.square(1, 1));
  await expect(ada.heading("Bob’s turn")).toBeVisible();
  await expect(ada.square(1, 1)).toHaveAccessibleName("Row 1, column 1, X");
});

test("a move that is refused away from its table says which game it was in", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  const unblock = await block(ada, "PlaceMark");
  await ada.sit(id);
  await ada.press(ada.square(1, 1));
  await ada.press(ada.link("Parlor"));
  await bob.act("resign", id);
  unblock();
  await expect(ada.toast).toContainText("Your move in Tic-Tac-Toe wasn’t played.");
});

test("asking again for a game whose reply never came makes no second one", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const unblock = await block(ada, "CreateGame");
  await loseReply(ada, "CreateGame");
  await ada.open("/");
  await ada.start("Hangman", "Guess a word");
  await expect(ada.toast).toContainText("can’t be reached");
  unblock();
  await ada.start("Hangman", "Guess a word");
  expect(await ada.api("{ games(mine: true) { nodes { id } } }")).toEqual({
    games: { nodes: [{ id: await ada.gameId() }] },
  });
});

async function signUp(visitor: Visitor, username: string) {
  await visitor.open("/sign-up");
  await visitor.page.getByLabel("Username").fill(username);
  await visitor.page.getByLabel("Password").fill(password);
  await visitor.press("Create account");
}

test("a guest whose sign-up reply is lost has the account, and their games", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.create({ kind: "HANGMAN" });
  await loseReply(ada, "SignUp");
  const username = newUsername();
  await signUp(ada, username);
  await expect(ada.link(`${username}, your account`)).toBeVisible();
  await expect(ada.region("Your games")).toContainText("Hangman");
});

test("a sign-up that is tried again after a reload is not told that its own name is taken", async ({ ada, bob }) => {
  const unblock = await block(ada, "SignUp");
  await loseReply(ada, "SignUp");
  const username = newUsername();
  await signUp(ada, username);
  await expect(ada.page.locator(".refusal")).toContainText("can’t be reached");
  unblock();
  await signUp(ada, username);
  await expect(ada.link(`${username}, your account`)).toBeVisible();

  await signUp(bob, username);
  await expect(bob.page.locator(".refusal")).toContainText("taken");
});

async function changePassword(visitor: Visitor) {
  await visitor.enter("signUp");
  await visitor.open("/account");
  await visitor.page.getByLabel("Current password").fill(password);
  await visitor.page.getByLabel("New password").fill("battery staple");
  await visitor.press("Change password");
}

test("a password change whose reply is lost leaves the player signed in", async ({ ada }) => {
  await loseReply(ada, "ChangePassword");
  await changePassword(ada);
  await expect(ada.toast).toHaveText("Your password is changed.");
  await ada.page.reload();
  await expect(ada.heading(ada.name)).toBeVisible();
});

test("a password change that is never answered says which password to use", async ({ ada }) => {
  await block(ada, "ChangePassword");
  await loseReply(ada, "ChangePassword");
  await changePassword(ada);
  await expect(ada.page.getByText("Sign in with the new one")).toBeVisible();
});

test("deleting a lost game says that the loss goes too, and survives a lost reply", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const id = await ada.create({ kind: "HANGMAN" });
  await ada.act("resign", id);
  await loseReply(ada, "DeleteGame");
  await ada.sit(id);
  await ada.press("Delete game");
  await expect(ada.page.getByRole("dialog")).toContainText("The loss will be erased from your record.");
  await ada.confirm("Delete");
  await expect(ada.region("Finished games")).toContainText("Play a game to its end");
});
