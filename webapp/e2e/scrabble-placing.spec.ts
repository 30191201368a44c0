import type { PlacedTile } from "../src/games/scrabble/state.ts";
import { boxOf, centreOf, tapTwice } from "./support/fingers.ts";
import {
  deal,
  drag,
  logLines,
  noBlanks,
  playByApi,
  preview,
  rackShown,
  rackTile,
  rackTiles,
  squaresThatAre,
  startTyping,
  typeTiles,
} from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";

const drafted = "not played yet";
const sorted = (rack: string) => [...rack].sort().join("");

test("a word is played by dragging alone, with the tile in sight", async ({ ada, bob }) => {
  const { id, first, play } = await deal(ada, bob, noBlanks);
  await first.sit(id);
  const carried = first.page.locator(".carried .tile");
  for (const { letter, row, column } of play.tiles) {
    await drag(first, rackTile(first, letter), first.square(row, column), async (pointerY) => {
      await expect(first.square(row, column)).toHaveAttribute("data-target");
      await expect(carried).toContainText(letter);
      const { y, height } = await boxOf(carried);
      if (first.touch) expect(y + height).toBeLessThan(pointerY - 15);
      expect(y + height).toBeLessThanOrEqual((await boxOf(first.square(row, column))).y);
    });
    await expect(first.square(row, column)).toHaveAccessibleName(new RegExp(`, ${letter}, .*${drafted}`));
  }
  await first.press("Play word");
  await expect(logLines(first)).toContainText([`+${play.score}`]);
});

test("dragging moves a drafted tile, takes it back, and reorders the rack", async ({ ada, bob }) => {
  const { id, second } = await deal(ada, bob, noBlanks);
  await second.sit(id);
  const rack = await rackShown(second);
  await drag(second, rackTiles(second).first(), second.square(15, 1));
  await drag(second, second.square(15, 1), second.square(1, 15));
  await expect(squaresThatAre(second, drafted)).toHaveAccessibleName(/^Row 1, column 15/);
  await drag(second, second.square(1, 15), rackTiles(second).last());
  await expect.poll(() => rackShown(second)).toBe(rack.slice(1) + rack[0]);
  await drag(second, rackTiles(second).last(), rackTiles(second).first());
  await expect.poll(() => rackShown(second)).toBe(rack);

  // A quick flick must not cost the tap that follows it.
  await drag(second, rackTiles(second).first(), second.square(8, 8));
  await second.press("Recall");
  await expect(rackTiles(second)).toHaveCount(7);
});

test("a tile lands under the pointer, from the board too, and on the edge when it falls just short", async ({
  ada,
  bob,
}) => {
  const { id, first } = await deal(ada, bob, noBlanks);
  await first.sit(id);
  const tile = squaresThatAre(first, drafted);
  await drag(first, rackTiles(first).first(), first.square(8, 8));
  await drag(first, first.square(8, 8), first.square(8, 9));
  await expect(tile).toHaveAccessibleName(/^Row 8, column 9,/);

  const { x, y, width, height } = await boxOf(first.square(15, 4));
  await drag(first, tile, { x: x + width / 2, y: y + height + 12 });
  await expect(tile).toHaveAccessibleName(/^Row 15, column 4,/);
});

test("a stray tap on the board does not catch the next tile", async ({ ada, bob }) => {
  const { id, first } = await deal(ada, bob, noBlanks);
  await first.sit(id);
  await first.press(first.square(3, 3));
  await first.press(rackTiles(first).first());
  await expect(rackTiles(first).first()).toHaveAttribute("aria-pressed", "true");
  await first.press(first.square(8, 8));
  await expect(squaresThatAre(first, drafted)).toHaveAccessibleName(/^Row 8, column 8,/);
});

test("a word is typed through a letter on the board, beside the last move", async ({ ada, bob }) => {
  const { id, first, second, play, secondRack } = await deal(ada, bob, (_, rack) => /^[A-Z]*\?[A-Z]*$/.test(rack));
  await playByApi(first, id, play);
  await second.sit(id);
  const { row, column, letter } = play.tiles.find((tile) => tile.row === 8 && tile.column === 8) as PlacedTile;
  const across = play.tiles.every((tile) => tile.row === row);
  const [before, behind] = secondRack.replace("?", "");
  await startTyping(
    second,
    across ? { row: row - 1, column } : { row, column: column - 1 },
    across ? "down" : "across",
  );
  await second.page.keyboard.type(`${before}${letter}${behind}`);

  await expect(preview(second)).toContainText(`${before}${letter}${behind}`);
  await expect(rackTile(second, "?")).toBeVisible();
  await expect(squaresThatAre(second, "last play")).toHaveCount(play.tiles.length);
  await expect(second.page.locator(".stage").getByText(`${first.name} played ${play.words[0]?.text}`)).toBeInViewport({
    ratio: 1,
  });
});

test("Space turns the cursor even if the next letter is struck before it comes up", { tag: "@anyScreen" }, async ({
  ada,
  bob,
}) => {
  const { id, first, rack } = await deal(ada, bob, noBlanks);
  await first.sit(id);
  await startTyping(first, { row: 8, column: 8 }, "across");
  await first.page.keyboard.down("Space");
  await first.page.keyboard.type(rack.slice(0, 1));
  await first.page.keyboard.up("Space");
  await expect(first.square(9, 8)).toHaveAttribute("data-cursor", "down");
});

test("Enter plays the word after a press on Shuffle, and shuffles for someone who tabs there", async ({ ada, bob }) => {
  const { id, first, play } = await deal(ada, bob);
  await first.sit(id);
  await typeTiles(first, play.tiles);
  const slots = () => first.page.locator("[data-slot]").evaluateAll((all) => all.map((slot) => slot.ariaLabel).join());
  const order = await slots();
  await first.button("Recall").focus();
  await first.page.keyboard.press("Shift+Tab");
  await expect.poll(() => first.page.keyboard.press("Enter").then(slots)).not.toBe(order);
  await expect(squaresThatAre(first, drafted)).toHaveCount(play.tiles.length);

  await first.press("Shuffle");
  await first.page.keyboard.press("Enter");
  await expect(logLines(first)).toContainText([`+${play.score}`]);
});

test("a word is played by tapping alone, with a preview from the server", async ({ ada, bob }) => {
  const { id, first, second, play } = await deal(ada, bob, noBlanks);
  await Promise.all([first.sit(id), second.sit(id)]);
  for (const { letter, row, column } of play.tiles) {
    await first.press(rackTile(first, letter));
    await first.press(first.square(row, column));
  }
  await expect(preview(first)).toContainText(`${play.words[0]?.text}`);
  await expect(preview(first)).toContainText(`= ${play.score} points`);
  await first.press("Play word");

  await expect(squaresThatAre(second, "last play")).toHaveCount(play.tiles.length);
  await expect(second.page.getByRole("list", { name: "Players" })).toContainText(`${first.name}guest${play.score}`);
  await expect(second.page.getByText(`${86 - play.tiles.length} tiles in the bag`)).toBeVisible();
  await expect(rackTiles(first)).toHaveCount(7);
});

test("typing runs across or down, and Backspace and Recall take tiles back", async ({ ada, bob }) => {
  const { id, first, play, rack } = await deal(ada, bob, noBlanks);
  await first.sit(id);
  const tiles = squaresThatAre(first, drafted);
  await first.press(first.square(2, 2));
  await first.page.keyboard.type(rack.slice(0, 3));
  await expect(tiles.last()).toHaveAccessibleName(new RegExp(`^Row 2, column 4, ${rack[2]}`));
  await first.page.keyboard.press("Backspace");
  await expect(tiles).toHaveCount(2);
  await first.press("Recall");
  await expect(tiles).toHaveCount(0);

  // By finger, two quick taps would zoom.
  await tapTwice(first, await centreOf(first.square(2, 2)), 600);
  await expect(first.square(2, 2)).toHaveAccessibleName(/typing down/);
  await first.page.keyboard.type(rack.slice(0, 2));
  await first.press(rackTiles(first).first());
  await expect(tiles.last()).toHaveAccessibleName(/^Row 4, column 2/);
  const lacking = [..."ABCDEFGH"].find((letter) => !rack.includes(letter)) ?? "";
  await first.page.keyboard.type(lacking);
  await expect(first.toast).toHaveText(`There’s no ${lacking} on your rack.`);
  await first.page.keyboard.press("Escape");

  await typeTiles(first, play.tiles);
  await first.page.keyboard.press("Enter");
  await expect(logLines(first)).toContainText([`You played ${play.words[0]?.text}`]);
});

test("an unknown word is marked, and each button says why it is unavailable", async ({ ada, bob }) => {
  const { id, first, second, rack } = await deal(ada, bob, (rack) => rack.includes("?") && /[CDFGKLNPRTV]/.test(rack));
  await Promise.all([first.sit(id), second.sit(id)]);
  for (const name of ["Play word", "Skip turn", "Exchange tiles"]) {
    await expect(second.button(name)).toBeDisabled();
    await expect(second.button(name)).toHaveAccessibleDescription("It’s not your turn yet.");
  }
  await first.press("Play word", { force: true });
  await expect(first.toast).toHaveText("Put some tiles on the board first.");

  const consonant = rack.match(/[CDFGKLNPRTV]/)?.[0];
  await first.press(first.square(1, 1));
  await first.page.keyboard.type(`?q${consonant}`);
  await expect(preview(first)).toContainText(/cent|star|row 8/i);
  await first.press("Recall");
  await first.press(first.square(8, 8));
  await first.page.keyboard.type(`?q${consonant}`);
  await expect(preview(first)).toContainText(`Q${consonant} not a word`);
  await first.press("Play word", { force: true });
  await expect(first.toast).toHaveText(`Q${consonant} is not in the word list.`);
});

test("a draft made off turn survives updates, and comes back whole when it is covered", async ({ ada, bob }) => {
  const { id, first, second, play, secondRack } = await deal(ada, bob, (_, rack) => rack.includes("?"));
  await second.sit(id);
  await expect(async () => {
    await second.press("Shuffle");
    expect(await rackShown(second)).not.toBe(secondRack);
  }).toPass();
  const order = await rackShown(second);
  expect(sorted(order)).toBe(sorted(secondRack));

  await second.press(rackTile(second, "?"));
  await second.press(second.square(8, 8));
  await second.confirm("Z");
  await second.press(rackTile(second, order.replaceAll("?", "").charAt(0)));
  await second.press(second.square(1, 1));
  await first.act("passTurn", id);
  await expect(second.heading("Your turn")).toBeVisible();
  await second.act("passTurn", id);
  await expect(logLines(second)).toHaveCount(2);
  await expect(second.square(8, 8)).toHaveAccessibleName(`Row 8, column 8, blank as Z, ${drafted}`);

  await playByApi(first, id, play);
  await expect(second.square(8, 8)).toHaveAccessibleName(/last play/);
  expect(await rackShown(second)).toBe(order);
});

test("the board labels its premiums, and the unseen tiles and the log fold away", async ({ ada, bob }) => {
  const { id, first, second } = await deal(ada, bob);
  await Promise.all([first.sit(id), second.sit(id)]);
  await expect(first.square(1, 1)).toHaveText("3W");
  await expect(first.square(1, 4)).toHaveAccessibleName("Row 1, column 4, empty, double letter");

  await first.press("Exchange tiles");
  await expect(first.button("Choose tiles first")).toBeDisabled();
  for (const tile of [0, 1]) await first.press(first.page.getByRole("dialog").getByRole("button").nth(tile));
  await first.confirm("Exchange 2 tiles");
  await second.press("Skip turn");
  await second.confirm("Skip turn");
  await expect(logLines(first)).toContainText([`${second.name} skipped a turn`, "You exchanged 2 tiles"]);
  await first.press(first.page.getByText("Game log"));
  await expect(logLines(first).first()).toBeHidden();

  await first.press(first.page.getByText("Unseen tiles"));
  const counts = await first.page.getByRole("list", { name: "Unseen tiles" }).getByRole("listitem").allTextContents();
  expect(counts.reduce((sum, text) => sum + Number(text.split("×")[1]), 0)).toBe(93);
});

test("the board, rack and buttons fit on one screen with four players, legibly", async ({ ada }) => {
  await ada.becomeGuest("A name of twenty chr");
  await ada.sit(
    await ada.create({ kind: "SCRABBLE", opponents: ["HARD_BOT", "HARD_BOT", "HARD_BOT"], turnSeconds: 300 }),
  );
  await expect(ada.heading("Your turn")).toBeVisible();
  await ada.press(ada.square(1, 1));
  await ada.page.keyboard.type((await rackShown(ada)).replaceAll("?", "").charAt(0));
  await expect(preview(ada)).not.toBeEmpty();
  expect(await ada.page.evaluate(() => scrollY)).toBe(0);
  for (const part of [
    ada.page.getByRole("grid"),
    rackTiles(ada).last(),
    ...["Play word", "Skip turn", "Exchange tiles"].map((name) => ada.button(name)),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const letterPx = await ada
    .square(1, 1)
    .locator(".tile")
    .evaluate((tile) => Number.parseFloat(getComputedStyle(tile).fontSize));
  expect(letterPx).toBeGreaterThanOrEqual(15);
});
