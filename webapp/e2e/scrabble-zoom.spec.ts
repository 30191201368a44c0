import { boxOf, centreOf, swipe, tapTwice } from "./support/fingers.ts";
import { deal, drag, noBlanks, playByApi, rackTiles, squaresThatAre } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

/** Seats the second player, and returns how to tell the board's zoom and that nothing else has moved. */
async function sitDown(ada: Visitor, bob: Visitor) {
  const game = await deal(ada, bob, noBlanks);
  const { second } = game;
  await second.sit(game.id);
  await expect(second.square(1, 1)).toHaveText("3W");
  const width = async () => (await boxOf(second.page.getByRole("grid"))).width;
  const rack = () => boxOf(second.page.getByRole("group", { name: "Your rack" }));
  const [whole, rackAtFirst] = [await width(), await rack()];
  async function expectZoom(times: number) {
    await expect.poll(async () => (await width()) / whole).toBeCloseTo(times, 1);
    expect(await rack()).toEqual(rackAtFirst);
    expect(await second.page.evaluate(() => visualViewport?.scale)).toBe(1);
  }
  return { ...game, expectZoom };
}

test("a pinch zooms where the fingers are, one finger pans, and tiles still land true", async ({ ada, bob }) => {
  const { second, expectZoom } = await sitDown(ada, bob);
  const { x, y } = await centreOf(second.square(6, 9));
  const pinch = (...gaps: number[]) =>
    swipe(
      second,
      gaps.map((gap) => [
        { x: x - gap, y },
        { x: x + gap, y },
      ]),
    );
  await pinch(40, 60, 80, 100);
  await expectZoom(2.5);
  const zoomed = await centreOf(second.square(6, 9));
  expect(Math.hypot(zoomed.x - x, zoomed.y - y)).toBeLessThan(3);

  await drag(second, rackTiles(second).first(), second.square(7, 8));
  await expect(squaresThatAre(second, "not played yet")).toHaveAccessibleName(/^Row 7, column 8,/);

  await pinch(100, 70, 50, 30);
  await expectZoom(1);
  await pinch(40, 60, 80);
  await expect(second.square(6, 1)).not.toBeInViewport();
  await swipe(
    second,
    [20, 60, 180, 340].map((x) => [{ x, y }]),
  );
  await expect(second.square(6, 1)).toBeInViewport();
  await expectZoom(2);
});

test("a double tap zooms in and out, and leaves the draft as it was", async ({ ada, bob }) => {
  const { second, expectZoom } = await sitDown(ada, bob);
  await drag(second, rackTiles(second).first(), second.square(4, 12));
  for (const times of [2, 1]) {
    await tapTwice(second, await centreOf(second.square(4, 12)), 150);
    await expectZoom(times);
    await expect(squaresThatAre(second, "not played yet")).toBeInViewport();
  }
});

test("a button zooms too, and the view follows the keyboard and the opponent's play", async ({ ada, bob }) => {
  const { id, first, second, play, expectZoom } = await sitDown(ada, bob);
  await second.press("Zoom in");
  await expectZoom(2);
  await second.press(second.square(8, 8));
  for (const key of ["Home", ...Array(7).fill("ArrowUp"), "Escape"]) await second.page.keyboard.press(key);
  await expect(second.square(1, 1)).toBeInViewport({ ratio: 0.9 });

  await playByApi(first, id, play);
  await expect(squaresThatAre(second, "last play").last()).toBeInViewport({ ratio: 0.9 });
  await second.press("Zoom out");
  await expectZoom(1);
});

test("the wheel zooms with Ctrl, where the pointer is", { tag: "@anyScreen" }, async ({ ada, bob }) => {
  const { second, expectZoom } = await sitDown(ada, bob);
  const { x, y } = await centreOf(second.square(6, 9));
  await second.page.mouse.move(x, y);
  await second.page.keyboard.down("Control");
  for (let notch = 0; notch < 5; notch++) await second.page.mouse.wheel(0, -100);
  await expectZoom(3);
  const zoomed = await centreOf(second.square(6, 9));
  expect(Math.hypot(zoomed.x - x, zoomed.y - y)).toBeLessThan(8);
  for (let notch = 0; notch < 6; notch++) await second.page.mouse.wheel(0, 100);
  await expectZoom(1);
});
