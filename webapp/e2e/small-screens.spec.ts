import AxeBuilder from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { boxOf } from "./support/fingers.ts";
import { guessByApi } from "./support/hangman.ts";
import { hold } from "./support/network.ts";
import { deal, playByApi, rackTiles, squaresThatAre } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import { startGame, type Visitor } from "./support/visitor.ts";

const screens = [
  { width: 360, height: 560 },
  { width: 740, height: 360 },
  { width: 915, height: 412 },
];

const fontSize = (text: Locator) => text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

/** On each screen and in either print, all these are in sight without scrolling. */
async function expectTogether(visitor: Visitor, parts: Locator[], check?: () => Promise<void>) {
  const { page } = visitor;
  for (const print of ["Large print", "Normal print"]) {
    await visitor.choose(print);
    for (const screen of screens) {
      await test.step(`${print} at ${screen.width}×${screen.height}`, async () => {
        await page.setViewportSize(screen);
        await page.evaluate(() => scrollTo(0, 0));
        for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.width);
        await check?.();
      });
    }
  }
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations).toEqual([]);
}

test("the scores, board, rack and buttons of Scrabble are in sight together", async ({ ada }) => {
  await ada.becomeGuest("A name of twenty chr");
  await ada.sit(
    await ada.create({ kind: "SCRABBLE", opponents: ["EASY_BOT", "EASY_BOT", "EASY_BOT"], turnSeconds: 300 }),
  );
  await expect(ada.announcements).toHaveText(/Your turn\.$/);
  const board = ada.page.getByRole("grid");
  const buttons = ["Shuffle", "Play word", "Zoom in"].map((name) => ada.button(name));
  await expectTogether(
    ada,
    [ada.page.getByRole("list", { name: "Players" }), board, rackTiles(ada).last(), ...buttons],
    async () => {
      expect((await boxOf(board)).width).toBeGreaterThan(225);
      expect((await boxOf(rackTiles(ada).last())).width).toBeGreaterThan(44);
    },
  );
});

test("large print leaves the Scrabble board its width, and the buttons their panel", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.sit(await ada.create({ kind: "SCRABBLE", opponents: ["EASY_BOT", "EASY_BOT"] }));
  await expect(ada.announcements).toHaveText(/Your turn\.$/);
  const board = ada.page.getByRole("grid");
  const { width } = await boxOf(board);
  await ada.choose("Large print");
  await ada.page.evaluate(() => scrollTo(0, 0));
  await expect.poll(async () => (await boxOf(board)).width).toBeGreaterThan(width - 4);

  await ada.page.setViewportSize({ width: 640, height: 360 });
  const [play, hand] = [await boxOf(ada.button("Play word")), await boxOf(ada.page.locator(".hand"))];
  expect(play.x + play.width).toBeLessThan(hand.x + hand.width);
});

test("the whole of a Tic-Tac-Toe grid is in sight", async ({ ada, bob }) => {
  await ada.sit(await startGame(ada, bob, { kind: "TIC_TAC_TOE" }));
  await expectTogether(ada, [ada.heading("Your turn"), ada.page.getByRole("grid")]);
});

for (const phrase of ["Wonderland, watchmaker, wunderkind, windowsill, wildflower!?", "w".repeat(60)]) {
  test(`a Hangman phrase and its keys are in sight together: ${phrase.slice(0, 10)}…`, async ({ ada, bob }) => {
    await bob.sit(await startGame(ada, bob, { kind: "HANGMAN", hangman: { phrase } }));
    const drawn = bob.page.getByRole("img", { name: /^Phrase/ });
    const keys = bob.page.getByRole("group", { name: "Letters and digits" });
    await expectTogether(bob, [bob.page.getByText("5 tries left"), drawn, keys], async () => {
      await expect(async () => {
        const [above, below] = [await boxOf(drawn), await boxOf(keys)];
        expect(above.y + above.height <= below.y || above.x + above.width <= below.x).toBe(true);
      }).toPass();
      expect(await fontSize(drawn)).toBeGreaterThan(13);
    });
  });
}

test("the result comes into view on a page that was scrolled down", async ({ ada, bob }) => {
  for (const screen of screens.slice(0, 2)) {
    const id = await startGame(ada, bob, { kind: "HANGMAN", hangman: { phrase: "tea" } });
    await bob.page.setViewportSize(screen);
    await bob.sit(id);
    await bob.page.getByRole("contentinfo").scrollIntoViewIfNeeded();
    await expect(bob.link("Scores")).not.toBeInViewport();
    await guessByApi(bob, id, "tea");
    await expect(bob.region("Result")).toBeInViewport({ ratio: 0.99 });
  }
});

test("tile values are legible and follow large print, which is remembered", async ({ ada, bob }) => {
  const { id, first, second, play } = await deal(ada, bob, (rack) => !rack.includes("?"));
  await playByApi(first, id, play);
  await second.sit(id);
  const value = squaresThatAre(second, "last play").first().locator("sub");
  await expect.poll(() => fontSize(value)).toBeGreaterThanOrEqual(9);
  const [small, heading] = [await fontSize(value), await fontSize(second.heading("Your turn"))];

  await second.choose("Large print");
  await second.page.reload();
  await expect.poll(() => fontSize(value)).toBeGreaterThan(small * 1.1);
  expect(await fontSize(second.heading("Your turn"))).toBeCloseTo(heading * 1.25);
});

test("a Scrabble page has a level-one heading, also while its review is worked out", async ({ ada, bob }) => {
  const { id } = await deal(ada, bob);
  const title = ada.page.getByRole("heading", { level: 1 });
  await ada.sit(id);
  await expect(title).toHaveAccessibleName("Scrabble with Bob");
  await ada.act("resign", id);
  await hold(ada, "Review");
  await ada.press(ada.link("Review the game"));
  await expect(ada.page.getByText("Looking for the best plays…")).toBeVisible();
  await expect(title).toHaveAccessibleName("Game review");
});
