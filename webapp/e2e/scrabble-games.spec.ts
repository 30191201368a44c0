import { readFile } from "node:fs/promises";
import {
  bestPlay,
  deal,
  logLines,
  playByApi,
  playOn,
  positionOf,
  squaresThatAre,
  takeTurn,
} from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";

test("two friends play a whole game, and the log ends with the adjustments", async ({ ada, bob, isMobile }) => {
  test.skip(isMobile, "A phone plays its whole game against the computer.");
  test.slow();
  const { id, first, second } = await deal(ada, bob);
  await Promise.all([ada.sit(id), bob.sit(id)]);
  let sawSmallBag = false;
  for (let [mover, other] = [first, second]; ; [mover, other] = [other, mover]) {
    const position = await positionOf(mover, id);
    if (position.over) break;
    const tilesOnBoard = position.board.join("").replaceAll(".", "").length;
    if (tilesOnBoard > 100 - 14 - 7 && !sawSmallBag) {
      await expect(mover.button("Exchange tiles")).toHaveAccessibleDescription(/Too few to exchange/);
      sawSmallBag = true;
    }
    await takeTurn(mover, position);
  }
  for (const visitor of [ada, bob]) {
    await expect(visitor.region("Result")).toContainText(/(won!?|draw).*, and it ended \d+ to \d+/);
    // Blanks cost nothing.
    await expect(
      logLines(visitor)
        .filter({ hasText: /left over \((\?+\)|.+\)−\d+)/ })
        .first(),
    ).toBeVisible();
  }
});

for (const level of ["Easy", "Medium", "Hard"]) {
  test(`a visitor plays against the ${level.toLowerCase()} computer`, async ({ ada, isMobile }) => {
    const toTheEnd = isMobile && level === "Hard";
    test.slow(toTheEnd);
    await ada.open("/");
    await ada.start("Scrabble", /time limits/);
    await ada.choose(level);
    await ada.press("Start game");
    const id = await ada.gameId();
    const words = logLines(ada).filter({ hasText: `Computer (${level.toLowerCase()}) played` });
    for (let turns = 0; ; turns++) {
      await expect(ada.announcements).toHaveText(/Your turn\.$|it ended/);
      const position = await positionOf(ada, id);
      if (position.over) break;
      // A computer with a poor rack may exchange, so it has until its first word.
      if (!toTheEnd && turns >= 2 && (await words.count()) > 0) {
        await ada.act("resign", id);
        break;
      }
      await takeTurn(ada, position);
    }
    await expect(words.first()).toBeAttached();
    await expect(ada.link("Review the game")).toBeVisible();
  });
}

test("a finished game is reviewed turn by turn, and downloaded as GCG", async ({ ada, bob }) => {
  const { id, first, second, play, rack } = await deal(ada, bob);
  await first.act("passTurn", id);
  await playByApi(second, id, await bestPlay(second, await positionOf(second, id)));
  await playOn([first, second], id, 2);
  await first.open(`/play/${id}/review`);
  await expect(first.heading("Your turn")).toBeVisible();
  await expect(first.link("Review the game")).toBeHidden();

  let reviews = 0;
  first.page.on("request", (request) => request.postData()?.includes("scrabbleReview") && reviews++);
  await first.act("resign", id);
  await first.press(first.link("Review the game"));
  const turn = first.region("This turn");
  await expect(turn).toContainText("Turn 1 of 5");
  await expect(turn).toContainText("You skipped a turn.");
  const held = await first.page.getByRole("img", { name: /^Rack held/ }).getAttribute("aria-label");
  expect(held?.split(": ")[1]?.split(" ").sort()).toEqual([...rack].sort());

  // The review leaves out offensive words, so its best play can be worth less than the solver's.
  const best = turn.getByRole("list", { name: "Best plays" }).getByRole("button").first();
  const score = Number(await best.locator("b").last().textContent());
  expect(score).toBeLessThanOrEqual(play.score);
  await expect(turn).toContainText(`${score} points missed`);
  await first.press(best);
  await expect(squaresThatAre(first, "suggested").first()).toBeVisible();

  await first.press("Next turn");
  await expect(turn).toContainText("Turn 2 of 5");
  await expect(squaresThatAre(first, "suggested")).toHaveCount(0);
  for (let step = 0; step < 3; step++) await first.page.keyboard.press("ArrowRight");
  await expect(turn).toContainText("You resigned.");
  await expect(first.square(8, 8)).not.toHaveAccessibleName(/empty/);
  await expect(first.page.getByRole("img", { name: /Chart of the scores/ }).locator("polyline")).toHaveCount(2);

  const download = first.page.waitForEvent("download");
  await first.press("Download GCG");
  expect((await download).suggestedFilename()).toMatch(/\.gcg$/);
  expect(await readFile(await (await download).path(), "utf8")).toContain("#player1 ");
  await first.page.goBack();
  await first.press(first.link("Review the game"));
  await expect(turn).toBeVisible();
  expect(reviews).toBe(1);
});
