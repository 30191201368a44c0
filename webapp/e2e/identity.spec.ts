import { deal, drag, noBlanks, rackShown, rackTiles, squaresThatAre } from "./support/scrabble.ts";
import type { Server } from "./support/server.ts";
import { expect, test } from "./support/test.ts";
import { password, Visitor } from "./support/visitor.ts";

async function restart(server: Server, database?: string) {
  await server.stop();
  await server.start(database);
}

test("an open tab gets its guest and game back after a start on another database", async ({ ada, ownServer }) => {
  const server = await ownServer([ada]);
  await ada.becomeGuest("Ada");
  await ada.sit(await ada.create({ kind: "TIC_TAC_TOE", opponents: ["SELF"] }));

  await restart(server, "empty.db");
  await expect(ada.page.getByText("Your session has ended")).toBeVisible();
  await restart(server);
  await ada.press(ada.square(1, 1));
  await expect(ada.square(1, 1)).toHaveAccessibleName(/X$/);
  await expect(ada.link("Ada, your account")).toBeVisible();
});

test("a guest made on the other database does not replace the first", async ({ ada, ownServer }) => {
  const server = await ownServer([ada]);
  await ada.becomeGuest("Ada");
  await ada.create({ kind: "HANGMAN" });
  await ada.open("/");
  await expect(ada.region("Your games")).toContainText("Hangman");

  await restart(server, "empty.db");
  await ada.press("Continue as a guest");
  await expect(ada.link(/^\w+ \w+, your account/)).toBeVisible();
  await restart(server);
  await expect(ada.link("Ada, your account")).toBeVisible();
  await expect(ada.region("Your games")).toContainText("Hangman");
});

test("a tab that has not yet heard that the database is back makes no new guest", async ({ ada, ownServer }) => {
  const server = await ownServer([ada]);
  await ada.becomeGuest("Ada");
  await restart(server, "empty.db");
  await ada.page.routeWebSocket(/graphql/, (socket) => socket.close());
  await ada.open("/sign-in");
  await expect(ada.button("Continue as a guest")).toBeVisible();

  await restart(server);
  await ada.press("Continue as a guest");
  await expect(ada.link("Ada, your account")).toBeVisible();
});

test("two servers on one host each keep their guest", async ({ ada, ownServer }) => {
  const first = ada.server;
  await ada.becomeGuest("Ada");
  const second = await ownServer([ada]);
  await ada.open("/sign-in");
  await ada.press("Continue as a guest");
  const name = await ada.link(/, your account/).innerText();

  await ada.page.goto(first.url);
  await expect(ada.link("Ada, your account")).toBeVisible();
  await ada.page.goto(second.url);
  await expect(ada.link(/, your account/)).toHaveText(name, { useInnerText: true });
});

test("a table shows the rack and draft of an opponent who signs in from another tab", async ({ ada, bob }) => {
  await bob.enter("signUp");
  const { id } = await deal(ada, bob, noBlanks);
  const otherTab = new Visitor(await ada.page.context().newPage(), ada.server, false);
  await bob.sit(id);
  await drag(bob, rackTiles(bob).first(), bob.square(8, 8));
  await expect(squaresThatAre(bob, "not played yet")).toHaveCount(1);
  await ada.sit(id);
  // As if he had left that draft in her browser.
  const stored = await bob.page.evaluate(() => Object.entries(localStorage));
  await otherTab.open("/sign-in");
  await otherTab.page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, stored);

  await otherTab.page.getByLabel("Username").fill(bob.name);
  await otherTab.page.getByLabel("Password", { exact: true }).fill(password);
  await otherTab.page.getByRole("checkbox").uncheck();
  await otherTab.page.getByLabel("Password", { exact: true }).press("Enter");
  await expect.poll(() => rackShown(ada)).toBe(await rackShown(bob));
  await expect(squaresThatAre(ada, "not played yet")).toHaveCount(1);
});
