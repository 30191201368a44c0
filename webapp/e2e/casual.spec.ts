import { expectAccessible } from "./support/axe.ts";
import { deal, logLines, noBlanks, rackShown, rackTile, skipTurn, squaresThatAre } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";

test.skip(({ isMobile }) => !isMobile, "The smallest screen is the one at risk.");

test("a hint comes in steps, a move comes back, and the other player sees both", async ({ ada, bob }, { project }) => {
  const { id, first, second, rack } = await deal(ada, bob, noBlanks, { scrabble: { casual: true } });
  await Promise.all([first.sit(id), second.sit(id)]);
  const caption = first.page.locator(".caption");
  await first.press("Hint");
  await expect(caption).toContainText(/A word goes (across|down) from row/);
  await expect(squaresThatAre(first, "hint")).toHaveCount(1);
  await first.press("Hint");
  await expect(caption).toContainText(/The word fills the \d marked squares/);
  await first.press("Hint");
  await expect(caption).toContainText(/Try [A-Z]+, for/);
  await expectAccessible(first.page, "hint", project.name);
  await expect(logLines(second)).toHaveText([`${first.name} used 3 hints`]);
  await expect(squaresThatAre(second, "hint")).toHaveCount(0);

  for (const square of await squaresThatAre(first, "hint").all()) {
    await first.press(rackTile(first, await square.locator(".clue").innerText()));
    await first.press(square);
  }
  await first.press("Play word");
  await expect(logLines(second).first()).toContainText(`${first.name} played`);
  await first.press("Take back");
  await first.confirm("Take back");
  await expect(second.page.locator(".caption")).toContainText(`${first.name} took back a move.`);
  await expect(second.page.locator(".board .tile")).toHaveCount(0);
  await expect.poll(async () => [...(await rackShown(first))].sort().join("")).toBe(rack);
});

test("at one screen, the rack of a move that comes back stays hidden", async ({ ada }) => {
  await ada.open("/");
  await ada.start("Scrabble", /time limits/);
  await ada.choose("Family");
  await ada.choose("One, passed round");
  await ada.confirm("Start game");
  const cover = ada.page.getByRole("button", { name: /^Show .+’s tiles$/ });
  const firstCover = await cover.innerText();
  await ada.press(cover);
  await skipTurn(ada);
  await ada.press("Take back");
  await ada.confirm("Take back");
  await expect(cover).toHaveText(firstCover);
});

test("three losses lead to a gentler level in one tap, with the same options", async ({ ada }, { project }) => {
  await ada.becomeGuest("Ada");
  let id = "";
  for (let games = 0; games < 3; games++) {
    id = await ada.create({ kind: "SCRABBLE", opponents: ["EASY_BOT"], scrabble: { casual: true } });
    await ada.act("resign", id);
  }
  await ada.sit(id);
  await expect(ada.region("Result")).toContainText("Would you like a gentler game?");
  await expectAccessible(ada.page, "next-level", project.name);
  await ada.press("Try the level “beginner”");
  await expect(ada.button("Hint")).toBeVisible();
  await expect(ada.page.locator(".players")).toContainText("beginner");
});
