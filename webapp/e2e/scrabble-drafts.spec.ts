import { block, hold } from "./support/network.ts";
import {
  deal,
  drag,
  noBlanks,
  playByApi,
  preview,
  rackShown,
  rackTiles,
  squaresThatAre,
  typeTiles,
} from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

const drafted = (visitor: Visitor) => squaresThatAre(visitor, "not played yet");
const keptDrafts = ({ page }: Visitor) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /draft/.test(key)));

test("a draft and the rack's order survive a reload and another page, until they are stale", async ({ ada, bob }) => {
  const { id, first, second, play } = await deal(ada, bob, noBlanks);
  await second.sit(id);
  await drag(second, rackTiles(second).first(), rackTiles(second).last());
  const order = await rackShown(second);
  await drag(second, rackTiles(second).first(), second.square(8, 8));
  async function expectDraft() {
    await expect(drafted(second)).toHaveAccessibleName(new RegExp(`^Row 8, column 8, ${order[0]}`));
    expect(await rackShown(second)).toBe(order.slice(1));
  }
  await expectDraft();
  await second.page.reload();
  await expectDraft();
  await second.press(second.link("Scores"));
  await second.page.goBack();
  await expectDraft();

  await second.open("/scores");
  await playByApi(first, id, play);
  await second.sit(id);
  expect(await rackShown(second)).toBe(order);
  expect(await keptDrafts(second)).toHaveLength(1);
  await first.act("resign", id);
  await expect.poll(() => keptDrafts(second)).toEqual([]);
});

test("two people who share a browser each see only their own draft", async ({ ada, bob }) => {
  await Promise.all([ada.enter("signUp"), bob.enter("signUp")]);
  const names = [ada.name, bob.name];
  const { id } = await deal(ada, bob, noBlanks);
  await ada.sit(id);
  await drag(ada, rackTiles(ada).first(), ada.square(1, 1));
  await expect(drafted(ada)).toHaveCount(1);
  for (const [name, tiles] of [
    [names[1], 7],
    [names[0], 6],
  ] as const) {
    await ada.page.goto("about:blank");
    await ada.page.context().clearCookies();
    await ada.enter("signIn", name);
    await ada.sit(id);
    await expect(rackTiles(ada)).toHaveCount(tiles);
  }
});

test("the skip or exchange that would end the game says so first", async ({ ada, bob }) => {
  const { id, first, second } = await deal(ada, bob);
  for (const visitor of [first, second, first, second]) await visitor.act("passTurn", id);
  await Promise.all([first.sit(id), second.sit(id)]);
  await first.press("Skip turn");
  await expect(first.page.getByRole("dialog")).toContainText("You keep your tiles");
  await first.confirm("Skip turn");

  await expect(second.heading("Your turn")).toBeVisible();
  const dialog = second.page.getByRole("dialog");
  await second.press("Exchange tiles");
  await expect(dialog).toContainText("This ends the game");
  await second.confirm("Cancel");
  await second.press("Skip turn");
  await expect(dialog).toContainText("This ends the game");
  await expect(dialog).not.toContainText("You keep your tiles");
  await second.confirm("Skip and end the game");
  await expect(second.region("Result")).toBeVisible();
});

test("on a stalled connection the preview says nothing of an earlier draft", async ({ ada, bob }) => {
  const { id, first, play } = await deal(ada, bob);
  await first.sit(id);
  await typeTiles(first, play.tiles);
  await expect(preview(first)).toContainText(`= ${play.score} point`);

  const release = await hold(first, "ScorePlay");
  await drag(first, drafted(first).last(), first.square(1, 1));
  await expect(preview(first)).toHaveText("Checking your tiles…");
  await expect(first.page.locator(".score-pin")).toBeHidden();
  release();
  await expect(preview(first)).toContainText(/row|column|cent/i);
});

test("the premiums and the preview come by themselves after a failed request", async ({ ada, bob }) => {
  const { id, first, play } = await deal(ada, bob);
  const unblock = [await block(first, "ScrabbleRules"), await block(first, "ScorePlay")];
  await first.sit(id);
  await typeTiles(first, play.tiles);
  await first.page.waitForEvent("requestfailed", (request) => request.postData()?.includes("ScorePlay") === true);
  await expect(first.square(1, 1)).toHaveText("");
  for (const each of unblock) each();
  await expect(first.square(1, 1)).toHaveText("3W");
  await expect(preview(first)).toContainText(`= ${play.score} point`);
});
