import type { Server } from "./support/server.ts";
import { expect, test } from "./support/test.ts";

test.skip(({ isMobile }) => isMobile, "The size of the screen plays no part.");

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
