import { loseReply } from "./support/network.ts";
import { expect, test } from "./support/test.ts";
import { password, startGame, type Visitor } from "./support/visitor.ts";

async function linkPath(visitor: Visitor): Promise<string> {
  const made = await visitor.api<{ createDeviceLink: { code: string } }>("mutation { createDeviceLink { code } }");
  return `/link#${made.createDeviceLink.code}`;
}

test("a link signs one device in on a tap, under a base path, and says when it has expired", async ({
  ada,
  bob,
  ownServer,
}) => {
  const server = await ownServer([ada, bob], "/games");
  await ada.becomeGuest("Ada");
  await ada.create({ kind: "HANGMAN" });
  await ada.page.clock.install();
  await ada.open("/account");
  await ada.press("Use on another device");
  const link = await ada.page.getByLabel("Your sign-in link", { exact: true }).inputValue();

  await bob.page.goto(link);
  await expect(bob.button("Sign in on this device")).toBeVisible();
  await expect(bob.page).toHaveURL(`${server.url}/link`);
  expect(await bob.page.context().cookies()).toEqual([]);
  await bob.page.reload();
  await bob.press("Sign in on this device");
  await expect(bob.region("Your games")).toContainText("Hangman");

  await bob.page.goto(link);
  await bob.press("Sign in on this device");
  await expect(bob.page.locator(".refusal")).toContainText("has been used or has expired");
  await bob.press(bob.link("Back to the games"));
  await expect(bob.region("Your games")).toContainText("Hangman");

  await ada.page.clock.fastForward("10:01");
  await expect(ada.page.getByText("This link has expired.")).toBeVisible();
  await expect(ada.page.locator(".qr-code")).toBeHidden();
});

test("a player without their cookie is told the ways back, and pastes a link", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  const { me } = await ada.api<{ me: { id: string } }>("{ me { id } }");
  const path = await linkPath(ada);
  await ada.page.context().clearCookies();
  await ada.sit(id);
  await ada.press("Your game? Get your seat back");
  await ada.page.getByLabel("Which player are you?").selectOption("Ada");
  await expect(ada.page.getByLabel("Ask them to run this command")).toHaveValue(`parlor users link ${me.id}`);

  await ada.press(ada.link("Sign in, or paste a link"));
  await ada.page.getByLabel("Paste a sign-in link").fill(ada.server.url + path);
  await ada.press("Use this link");
  await ada.press("Sign in on this device");
  await expect(ada.heading("Your turn")).toBeVisible();
  await expect(ada.button("Your game? Get your seat back")).toBeHidden();
});

test("signing in brings a guest's games along, or says what leaving them means", async ({ ada, bob, newVisitor }) => {
  await bob.enter("signUp");
  await startGame(ada, bob, { kind: "SCRABBLE" });
  await ada.open("/sign-in");
  await ada.page.getByLabel("Username").fill(bob.name);
  await ada.page.getByLabel("Password").fill(password);
  await ada.press("Sign in");
  await expect(ada.toast).toHaveText("The guest’s games came along.");
  await expect(ada.region("Your games")).toContainText(`Scrabble at one screen with Ada and ${bob.name}`);

  const carol = await newVisitor();
  await carol.becomeGuest("Carol");
  await carol.create({ kind: "HANGMAN" });
  await carol.open(await linkPath(bob));
  await carol.press(carol.page.getByRole("checkbox"));
  await expect(carol.page.getByText("The games stay with Carol")).toBeVisible();
  await carol.press("Sign in on this device");
  await expect(carol.region("Your games")).toContainText("Scrabble");
  await expect(carol.region("Your games")).not.toContainText("Hangman");
});

test("a link whose reply is lost says so, and the next one finds the guest's games", async ({ ada, bob }) => {
  await Promise.all([ada.becomeGuest("Ada"), bob.becomeGuest("Bob")]);
  await ada.create({ kind: "HANGMAN" });
  await loseReply(ada, "SignInWithLink");
  await ada.open(await linkPath(bob));
  await ada.press("Sign in on this device");
  await expect(ada.page.locator(".refusal")).toContainText("The connection dropped");

  await ada.open(await linkPath(bob));
  await ada.press("Sign in on this device");
  await expect(ada.link("Bob, your account")).toBeVisible();
  await expect(ada.region("Your games")).toContainText("Hangman");
});
