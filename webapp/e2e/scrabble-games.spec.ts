import { deal, logLines, positionOf, takeTurn } from "./support/scrabble.ts";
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
        .filter({ hasText: /left over \((\?+\)|.+\) ?−\d+)/ })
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
