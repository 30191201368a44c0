import { expect, test } from "vitest";
import type { Seat } from "../api/game.ts";
import { gameOf, guest } from "../testing/games.ts";
import { type BotLevel, nextLevel } from "./nextLevel.ts";

/** Games such as "WON EASY", newest first. One without a level was against a person. */
function games(list: string) {
  return list.split(", ").map((text, index) => {
    const [result, bot] = text.split(" ") as [Seat["result"], BotLevel?];
    return gameOf([bot ? { bot } : { player: guest("Bob") }, { isMine: true, result }], { id: String(index) });
  });
}

test.each([
  ["WON EASY, WON EASY, WON EASY", { level: "MEDIUM", up: true }],
  ["LOST EASY, WON, LOST EASY, LOST EASY", { level: "BEGINNER", up: false }],
  ["WON EASY, WON EASY", undefined],
  ["WON EASY, LOST EASY, WON EASY, WON EASY", undefined],
  ["WON MEDIUM, WON EASY, WON EASY", undefined],
  ["DRAWN EASY, DRAWN EASY, DRAWN EASY", undefined],
  ["WON HARD, WON HARD, WON HARD", undefined],
  ["LOST BEGINNER, LOST BEGINNER, LOST BEGINNER", undefined],
  ["WON, WON EASY, WON EASY, WON EASY", undefined],
])("after %s", (list, suggestion) => {
  const latest = games(list);
  expect(latest[0] && nextLevel(latest[0], latest)).toEqual(suggestion);
});

test("an older game suggests nothing", () => {
  const latest = games("WON EASY, WON EASY, WON EASY, WON EASY");
  expect(latest[1] && nextLevel(latest[1], latest)).toBeUndefined();
});
