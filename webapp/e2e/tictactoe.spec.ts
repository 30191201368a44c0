import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

test("two friends play to a win, and the line is drawn", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await Promise.all([ada.sit(id), bob.sit(id)]);
  await expect(bob.square(1, 1)).toBeDisabled();
  await ada.press(ada.square(1, 1));
  await bob.press(bob.square(1, 2));
  await ada.press(ada.square(2, 2));
  await bob.press(bob.square(1, 3));
  await ada.press(ada.square(3, 3));

  await expect(ada.heading("Congratulations, you won!")).toBeVisible();
  await expect(bob.region("Result")).toContainText("Ada wonThree in a line, corner to corner.");
  await expect(bob.page.locator(".winning-line")).toBeVisible();
  await expect(bob.page.getByRole("gridcell", { name: /winning line/ })).toHaveCount(3);
});

test("two people at one screen play to a draw", async ({ ada }) => {
  await ada.open("/");
  await ada.start("Tic-Tac-Toe", /time limits/);
  await ada.choose("One screen");
  await ada.press("Start game");
  for (const [move, square] of [11, 22, 33, 12, 32, 31, 13, 23, 21].entries()) {
    await expect(ada.heading(move % 2 ? "O’s turn" : "X’s turn")).toBeVisible();
    await ada.press(ada.square(Math.floor(square / 10), square % 10));
  }
  await expect(ada.region("Result")).toContainText("It’s a draw");
});

test("the computer plays a whole game at each level", async ({ ada }) => {
  await ada.open("/");
  for (const level of ["Easy", "Medium", "Hard"]) {
    await ada.start("Tic-Tac-Toe", /time limits/);
    await ada.choose(level);
    await ada.press("Start game");
    await expect(ada.page.getByRole("list", { name: "Players" })).toContainText(`Computer${level.toLowerCase()}`);
    const free = ada.page.getByRole("gridcell", { name: /empty/, disabled: false }).first();
    for (;;) {
      await expect(free.or(ada.region("Result"))).toBeVisible();
      if (await ada.region("Result").isVisible()) break;
      await ada.press(free);
    }
    if (level === "Hard") await expect(ada.region("Result")).toContainText("Computer (hard) won");
    await ada.press(ada.link("Parlor"));
  }
});
