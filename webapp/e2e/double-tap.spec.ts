import type { Locator } from "@playwright/test";
import { boxOf, centreOf, quickFinger } from "./support/fingers.ts";
import { winByApi } from "./support/hangman.ts";
import { deal, rackTile } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import { startGame, type Visitor } from "./support/visitor.ts";

/** Taps `first`, and then the same spot once `second` is there. It is put there, so that no layout can dodge the test. */
async function doubleTap(visitor: Visitor, first: Locator, second: Locator) {
  await first.scrollIntoViewIfNeeded();
  const point = await centreOf(first);
  const tap = await quickFinger(visitor);
  await tap(point);
  await expect(second).toBeEnabled();
  await second.evaluate((element: HTMLElement, { x, y }) => {
    const box = element.getBoundingClientRect();
    element.style.transform = `translate(${x - box.x - box.width / 2}px, ${y - box.y - box.height / 2}px)`;
    Object.assign(element.style, { position: "relative", zIndex: "99" });
    element.addEventListener("pointerup", () => element.setAttribute("data-touched", ""));
    element.addEventListener("click", () => element.setAttribute("data-pressed", ""));
  }, point);
  await tap(point);
  await expect(second).toHaveAttribute("data-touched");
  await visitor.page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(second).not.toHaveAttribute("data-pressed");
}

test("a double tap on Save score, or on a winning square, starts no new game", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.sit(await winByApi(ada));
  await doubleTap(ada, ada.button("Save score"), ada.page.locator(".outcome .primary", { hasText: "Play again" }));

  const id = await ada.create({ kind: "TIC_TAC_TOE", opponents: ["SELF"] });
  for (const [row, column] of ["11", "21", "12", "22"]) await ada.act("placeMark", id, `row: ${row} column: ${column}`);
  await ada.sit(id);
  await doubleTap(ada, ada.square(1, 3), ada.button("Play again"));
  expect(await ada.gameId()).toBe(id);
});

test("a double tap on Accept plays no move", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("resign", id);
  await ada.act("rematch", id);
  await bob.open("/");
  await bob.press(bob.link(/wants a rematch/));
  await doubleTap(bob, bob.button("Accept"), bob.square(1, 2));
  await expect(bob.square(1, 2)).toHaveAccessibleName(/empty$/);
});

test("a double tap with a blank picks no letter", async ({ ada, bob }) => {
  const { id, first } = await deal(ada, bob, (rack) => rack.includes("?"));
  await first.sit(id);
  await first.press(rackTile(first, "?"));
  await doubleTap(first, first.square(8, 8), first.page.getByRole("dialog").getByRole("button", { name: "K" }));
});

test("quick taps on neighbouring keys all count", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.sit(await ada.create({ kind: "HANGMAN" }));
  await ada.button("B").scrollIntoViewIfNeeded();
  const [a, b] = [await boxOf(ada.button("A")), await boxOf(ada.button("B"))];
  const tap = await quickFinger(ada);
  await tap({ x: a.x + a.width - 5, y: a.y + a.height / 2 });
  await tap({ x: b.x + 5, y: b.y + b.height / 2 });
  await expect(ada.page.getByRole("button", { name: /^[AB], (hit|miss)$/ })).toHaveCount(2);
});
