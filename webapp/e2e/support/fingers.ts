import type { Locator } from "@playwright/test";
import type { Visitor } from "./visitor.ts";

export interface Point {
  x: number;
  y: number;
}

/** Puts fingers on the screen at the first points, moves them through the rest, and lifts them. */
export async function swipe({ page }: Visitor, steps: Point[][], beforeLifting?: () => Promise<void> | undefined) {
  const screen = await page.context().newCDPSession(page);
  for (const [step, points] of steps.entries()) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await screen.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await beforeLifting?.();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

/** Returns a finger whose taps the page dates `gapMs` apart, however long the test takes between them. */
export async function quickFinger({ page, touch }: Visitor, gapMs = 150) {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000 + 1;
  return async (point: Point) => {
    timestamp += gapMs / 1000;
    if (touch) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      return;
    }
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await screen.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp });
    }
  };
}

export async function tapTwice(visitor: Visitor, point: Point, gapMs: number) {
  const tap = await quickFinger(visitor, gapMs);
  await tap(point);
  await visitor.page.evaluate(() => new Promise(requestAnimationFrame));
  await tap(point);
}

export async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the page`);
  return box;
}

export async function centreOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}
