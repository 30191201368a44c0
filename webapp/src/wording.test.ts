import { expect, test } from "vitest";
import { speak } from "./testing/speak.ts";
import { clockFace, duration, listOf, sentence, timeAgo } from "./wording.ts";

test.each([
  [-500, "0:00"],
  [1, "0:01"],
  [60_000, "1:00"],
  [3_599_000, "59:59"],
  [3_600_000, "1h 0m"],
  [3 * 86_400_000 - 1000, "2d 23h"],
])("%i ms left shows as %s", (left, face) => {
  expect(clockFace(left)).toBe(face);
});

test("a time limit is never rounded", () => {
  expect([60, 90, 7200, 129_600, 259_200].map(duration)).toEqual([
    "1 minute",
    "90 seconds",
    "2 hours",
    "36 hours",
    "3 days",
  ]);
});

test("a moment that a skewed clock puts in the future is just now", () => {
  expect([-2000, 59_000, 7_300_000].map(timeAgo)).toEqual(["just now", "just now", "2 hours ago"]);
});

test("lists and times follow the language", async () => {
  await speak("es");
  expect([listOf(["Ana", "Luz", "Inés"]), duration(259_200), timeAgo(7_300_000), timeAgo(0)]).toEqual([
    "Ana, Luz e Inés",
    "3 días",
    "hace 2 horas",
    "ahora mismo",
  ]);
});

test("a message becomes one sentence", () => {
  expect(["not your turn", "Done."].map(sentence)).toEqual(["Not your turn.", "Done."]);
});
