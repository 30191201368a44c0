import { expectAccessible } from "./support/axe.ts";
import { boxOf, centreOf, tapTwice } from "./support/fingers.ts";
import { guessByApi } from "./support/hangman.ts";
import { deal, logLines, noBlanks, playByApi, rackTiles, squaresThatAre } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

test("a Scrabble word shows its meaning without getting in the way, and any word can be checked", async ({ ada, bob }, {
  project,
}) => {
  const { id, first, second: player, play } = await deal(ada, bob, noBlanks);
  const word = play.words[0]?.text ?? "";
  await playByApi(first, id, play);
  await player.sit(id);
  const { page } = player;
  const tile = squaresThatAre(player, "last play").first();
  const brief = page.locator(".caption").getByRole("button", { name: new RegExp(`^${word} `) });
  const dialog = page.getByRole("dialog").last();
  const board = await boxOf(page.getByRole("grid"));

  await (player.touch ? player.press(tile) : tile.press("Space"));
  await expect(brief).toBeVisible();
  await expect(tile).toBeFocused();
  expect(await boxOf(page.getByRole("grid"))).toEqual(board);
  await expectAccessible(page, "tapped-word", project.name);
  await player.press(brief);
  await expect(dialog.getByRole("heading", { name: word, exact: true })).toBeVisible();
  await player.confirm("Close");

  await player.press(rackTiles(player).first());
  await expect(brief).toBeHidden();
  await player.press(player.square(1, 1));
  await expect(squaresThatAre(player, "not played yet")).toHaveCount(1);

  await player.press("Word checker");
  await dialog.getByLabel("Word", { exact: true }).fill("qqz");
  await player.confirm("Check");
  await expect(dialog.getByText("QQZ isn’t in this game’s word list.")).toBeVisible();
  await dialog.getByLabel("Word", { exact: true }).fill("geese");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("status")).toContainText(/^GEESE can be played\.GOOSE noun web-footed.*From WordNet/);
  await expectAccessible(page, "word-checker", project.name);
  await player.confirm("ZA");
  await expect(dialog).toContainText(/pizza.*Written by a language model/);
  await page.keyboard.press("Escape");
  await player.confirm("Close");
  await expect(squaresThatAre(player, "not played yet")).toHaveCount(1);

  if (player.touch) {
    await tapTwice(player, await centreOf(tile), 150);
    await expect(player.button("Zoom out")).toBeVisible();
    await expect(brief).toBeHidden();
  }
  await player.press(logLines(player).getByRole("button", { name: word }));
  await expect(dialog.getByRole("heading", { name: word, exact: true })).toBeVisible();
});

test("each word of a finished Hangman phrase has a meaning or a link @anyScreen", async ({ ada, bob }, { project }) => {
  const id = await startGame(ada, bob, { kind: "HANGMAN", hangman: { phrase: "Teas, Aeta!" } });
  await bob.sit(id);
  await expect(bob.page.getByRole("button", { name: /^Meaning/ })).toHaveCount(0);
  await guessByApi(bob, id, "teas");
  const dialog = bob.page.getByRole("dialog");
  await bob.press("Meaning of teas");
  await expect(dialog.getByRole("listitem").first()).toContainText("TEA noun a beverage");
  await expectAccessible(bob.page, "meaning", project.name);
  await bob.confirm("Close");
  await bob.press("Meaning of aeta");
  await expect(dialog.getByRole("link")).toHaveAttribute("href", "https://en.wiktionary.org/w/index.php?search=aeta");
});

test("how to play is shown once, beside a game that can be played, and then on request", async ({ ada }) => {
  await ada.open("/");
  await ada.start("Hangman", "Guess a word");
  const card = ada.region("How to play");
  await ada.press("Q");
  await expect(ada.page.getByRole("button", { name: /^Q, (hit|miss)$/ })).toBeVisible();
  await expect(ada.button("How to play").getByText("How to play")).toBeInViewport();
  await card.scrollIntoViewIfNeeded();
  await expect(ada.button("How to play")).toHaveAttribute("data-new", "false");

  await ada.page.reload();
  await ada.press("How to play");
  await expect(ada.page.getByRole("dialog")).toContainText("Find every letter");
  await expect(ada.page.locator(".how-to")).toHaveCount(0);

  await ada.sit(await ada.create({ kind: "TIC_TAC_TOE", opponents: ["EASY_BOT"] }));
  await expect(card).toContainText("Three of your marks");
  await ada.press("Got it");
  await expect(card).toBeHidden();
});
