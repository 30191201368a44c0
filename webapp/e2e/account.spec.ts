import { winByApi } from "./support/hangman.ts";
import { expect, test } from "./support/test.ts";
import { newUsername, password, startGame, type Visitor } from "./support/visitor.ts";

async function fillIn({ page }: Visitor, username: string, secret: string) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(secret);
  await page.keyboard.press("Enter");
}

test("a guest renames, signs up keeping their games, signs out and signs in", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.create({ kind: "HANGMAN" });
  await ada.open("/account");
  await ada.page.getByLabel("What others see").fill("Countess");
  await ada.press("Change name");
  await expect(ada.link("Countess, your account")).toBeVisible();

  const username = newUsername();
  await ada.press(ada.link("Create an account"));
  await fillIn(ada, username, "short");
  await expect(ada.page.locator(".refusal")).toContainText(/password/i);
  await fillIn(ada, username, password);
  await expect(ada.heading(username)).toBeVisible();
  expect(await ada.page.context().cookies()).toMatchObject([{ httpOnly: true }]);
  expect(await ada.page.evaluate(() => document.cookie + JSON.stringify(localStorage))).toBe("{}");

  await ada.press("Sign out");
  await expect(ada.region("Open games")).toBeVisible();
  await expect(ada.region("Your games")).toBeHidden();
  await ada.press(ada.link("Sign in"));
  await fillIn(ada, username, "wrong password");
  await expect(ada.page.locator(".refusal")).toContainText(/password/i);
  await fillIn(ada, username, password);
  await expect(ada.region("Your games")).toContainText("Hangman");
});

test("the account page counts wins, losses and draws for each game", async ({ ada, bob }) => {
  await ada.act("resign", await startGame(ada, bob, { kind: "TIC_TAC_TOE" }));
  await winByApi(ada);
  await ada.open("/account");
  await expect(ada.region("Hangman results")).toContainText("Won1Lost0Drawn0");
  await expect(ada.region("Tic-Tac-Toe results")).toContainText("Won0Lost1Drawn0");
  await expect(ada.region("Scrabble results")).toContainText("Won0Lost0Drawn0");
});

test("a new password keeps this device live, and leads another to sign in and back", async ({
  ada,
  bob,
  newVisitor,
}) => {
  await ada.enter("signUp");
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  const laptop = await newVisitor();
  await laptop.enter("signIn", ada.name);
  let sockets = 0;
  laptop.page.on("websocket", () => sockets++);
  await laptop.sit(id);

  await ada.open("/account");
  await ada.page.getByLabel("Current password").fill(password);
  await ada.page.getByLabel("New password").fill("battery staple");
  await ada.press("Change password");
  await expect(ada.toast).toHaveText("Your password is changed.");

  await expect(laptop.page.getByText("Your session has ended")).toBeVisible();
  await expect(ada.page).toHaveTitle(/^Your turn/);
  await fillIn(laptop, ada.name, "battery staple");
  await laptop.press(laptop.square(1, 1));
  await expect(ada.page).toHaveTitle("Your account · Parlor");
  // One for each session and one for the time between: there was no loop.
  expect(sockets).toBeLessThanOrEqual(3);
});

test("a session that is no longer valid leads to sign-in on arrival", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const context = ada.page.context();
  const cookies = await context.cookies();
  await ada.api("mutation { signOut }");
  await context.addCookies(cookies);
  await ada.open("/scores");
  await expect(ada.page.getByText("Your session has ended")).toBeVisible();
  await ada.press("Continue as a guest");
  await expect(ada.heading("Top scores")).toBeVisible();
});

test("deleting an account needs its password, and the opponent keeps the game", async ({ ada, bob }) => {
  await ada.enter("signUp");
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.open("/account");
  await ada.press("Delete account");
  const field = ada.page.getByRole("dialog").getByLabel("Password");
  await field.fill("wrong password");
  await ada.confirm("Delete for good");
  await expect(ada.page.locator(".refusal")).toContainText(/password/i);
  await field.fill(password);
  await ada.confirm("Delete for good");
  await expect(ada.region("Open games")).toBeVisible();
  await expect(ada.link("Sign in")).toBeVisible();

  await bob.sit(id);
  await expect(bob.region("Result")).toContainText("you won");
  await expect(bob.page.locator("main")).not.toContainText(ada.name);
});

test("an API token is shown once, works, is listed, and can be revoked", async ({ ada }) => {
  await ada.enter("signUp");
  await ada.open("/account");
  await ada.page.getByLabel("Token name").fill("Kitchen bot");
  await ada.press("Create token");
  const token = await ada.page.getByLabel("Token", { exact: true }).inputValue();
  const whoAmI = async () => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const body = JSON.stringify({ query: "{ me { name } }" });
    return (await fetch(`${ada.server.url}/graphql`, { method: "POST", headers, body })).text();
  };
  expect(await whoAmI()).toContain(ada.name);
  await ada.confirm("Close");
  expect(await ada.page.content()).not.toContain(token);

  await ada.press("Revoke Kitchen bot");
  await ada.confirm("Revoke");
  await expect(ada.region("API tokens")).toContainText("No tokens yet");
  expect(await whoAmI()).toContain("UNAUTHENTICATED");
});

test("the record counts a game that ends while it is in sight", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.open("/account");
  await expect(ada.region("Tic-Tac-Toe results")).toContainText("Won0");
  await expect(ada.page).toHaveTitle(/^Your turn/);
  await bob.act("resign", id);
  await expect(ada.region("Tic-Tac-Toe results")).toContainText("Won1");
});

test("a wrong password is not taken for a session that ended", async ({ ada }) => {
  await ada.open("/sign-in");
  for (const attempt of ["first guess", "second guess"]) {
    await fillIn(ada, "nobody", attempt);
    await expect(ada.page.locator(".refusal")).toContainText(/password/i);
  }
  await expect(ada.page.getByText("Your session has ended")).toBeHidden();
});
