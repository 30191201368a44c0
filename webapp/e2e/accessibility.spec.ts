import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { solve } from "./support/hangman.ts";
import { deal, keysFor, logLines, rackShown, rackTiles, runsDown } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import { tours } from "./support/tour.ts";
import { newUsername, password, startGame, type Visitor } from "./support/visitor.ts";

for (const [name, tour] of Object.entries(tours)) {
  test(`axe finds nothing, and nothing overflows, in either theme: ${name}`, async ({ ada, bob, ownServer }, {
    project,
  }) => {
    test.slow();
    await ownServer([ada, bob]);
    await tour(ada, bob, (screen, { page }) => expectAccessible(page, screen, project.name));
  });
}

async function tabTo({ page }: Visitor, target: Locator) {
  await expect(target).toBeVisible();
  for (let stops = 0; stops < 60; stops++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

async function pressKeys({ page }: Visitor, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test("signing up and winning at Hangman need only a keyboard", async ({ ada }) => {
  const username = newUsername();
  await ada.open("/sign-up");
  await tabTo(ada, ada.page.getByLabel("Username"));
  await ada.page.keyboard.type(username);
  await pressKeys(ada, "Tab");
  await ada.page.keyboard.type(`${password}\n`);
  await expect(ada.link(`${username}, your account`)).toBeVisible();

  await tabTo(ada, ada.button("Classic phrases"));
  await pressKeys(ada, "Enter");
  await tabTo(ada, ada.button("E"));
  await pressKeys(ada, "Space", "r");
  await expect(ada.announcements).toContainText(/^R is a (hit|miss)/);
  await ada.page.keyboard.type((await solve(ada, await ada.gameId())).rest);
  await expect(ada.announcements).toContainText("You won.");
  await tabTo(ada, ada.page.getByLabel("Name for the top scores"));
  await pressKeys(ada, "Enter");
  await expect(ada.region("Result")).toContainText(`saved as ${username}`);
});

test("Tic-Tac-Toe needs only a keyboard, and its moves and result are announced", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.sit(id);
  await tabTo(ada, ada.square(2, 2));
  await pressKeys(ada, "Enter");
  await expect(ada.announcements).toHaveText("You took row 2, column 2. Bob’s turn.");
  await bob.act("placeMark", id, "row: 1 column: 1");
  await expect(ada.announcements).toHaveText("Bob took row 1, column 1. Your turn.");
  await pressKeys(ada, "ArrowUp", "Space");
  await expect(ada.announcements).toContainText("Bob’s turn");
  await bob.act("placeMark", id, "row: 1 column: 3");
  await expect(ada.announcements).toContainText("Your turn");
  await pressKeys(ada, "ArrowDown", "ArrowDown", "Enter");
  await expect(ada.announcements).toContainText("You won. Three in a line, down column 2.");
});

test("Scrabble needs only a keyboard: playing, reordering, exchanging and skipping", async ({ ada, bob }) => {
  const { id, first, second, play } = await deal(ada, bob);
  await Promise.all([first.sit(id), second.sit(id)]);
  await tabTo(first, first.square(8, 8));
  const [start = { row: 8, column: 8 }] = play.tiles;
  await pressKeys(
    first,
    "Space",
    ...Array(8 - start.row).fill("ArrowUp"),
    ...Array(8 - start.column).fill("ArrowLeft"),
  );
  await first.page.keyboard.type(`${runsDown(play.tiles) ? " " : ""}${await keysFor(first, play.tiles)}\n`);
  await expect(second.announcements).toContainText(`${first.name} played ${play.words[0]?.text}`);
  await expect(second.announcements).toContainText(`for ${play.score} point`);

  const rack = await rackShown(second);
  await tabTo(second, rackTiles(second).first());
  await pressKeys(second, "Shift+ArrowRight", "Shift+ArrowRight");
  expect(await rackShown(second)).toBe(rack.slice(1, 3) + rack[0] + rack.slice(3));
  await tabTo(second, second.button("Exchange tiles"));
  await pressKeys(second, "Enter", "Space");
  await tabTo(second, second.button("Exchange 1 tile"));
  await pressKeys(second, "Enter");
  await expect(second.button("Exchange tiles")).toBeFocused();

  await expect(first.announcements).toContainText("exchanged 1 tile. Your turn.");
  await tabTo(first, first.button("Skip turn"));
  await pressKeys(first, "Enter", "Tab", "Enter");
  await expect(logLines(second).first()).toContainText("skipped a turn");
});

test("marks are drawn with motion only for those who want it", async ({ ada, bob }) => {
  await ada.sit(await startGame(ada, bob, { kind: "TIC_TAC_TOE" }));
  await ada.press(ada.square(1, 1));
  const stroke = ada.page.locator("[data-mark=X] path").first();
  await expect(stroke).toHaveCSS("animation-name", "none");
  await ada.page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(stroke).toHaveCSS("animation-name", "draw");
});

test("the theme follows the device until one is chosen, and the choice is kept", async ({ ada }) => {
  const page = ada.page.locator("html");
  const [light, dark] = ["rgb(247, 240, 227)", "rgb(26, 23, 20)"];
  await ada.open("/");
  await expect(page).toHaveCSS("background-color", light);
  await ada.page.emulateMedia({ colorScheme: "dark" });
  await expect(page).toHaveCSS("background-color", dark);
  await expect(ada.region("Open games")).toBeVisible();
  await ada.choose("Light");
  await ada.page.reload();
  await expect(page).toHaveCSS("background-color", light);
});
