import { expect, test } from "vitest";
import { readClock } from "./clockReading.ts";

const minute = 60_000;
const clock = { seconds: 1500, incrementSeconds: 0, overtimeSeconds: 600 };
// The first seat's turn began at time 0, with 20 minutes on its clock.
const game = { clock, turn: { number: 1 }, deadline: new Date(30 * minute).toISOString() };
const seat = { number: 1, clockSeconds: 1200 };

test.each([
  [-500, 20 * minute, false, 0],
  [5 * minute, 15 * minute, false, 0],
  [18 * minute, 2 * minute, true, 0],
  [20 * minute, 0, true, 0],
  [21 * minute, -minute, true, 10],
  [21 * minute + 1, -minute - 1, true, 20],
  [45 * minute, -10 * minute, true, 100],
])("at %i ms the running clock reads %i", (now, leftMs, isLow, cost) => {
  expect(readClock(game, seat, now)).toEqual({ leftMs, isLow, cost });
});

test("a clock stands still off turn and on a free first turn", () => {
  expect(readClock(game, { ...seat, number: 2 }, 5 * minute).leftMs).toBe(20 * minute);
  expect(readClock({ ...game, deadline: null }, seat, 5 * minute).leftMs).toBe(20 * minute);
});

test("a deadline that an outage has moved gives the time back", () => {
  const deadline = new Date(90 * minute).toISOString();
  expect(readClock({ ...game, deadline }, seat, 65 * minute).leftMs).toBe(15 * minute);
});
