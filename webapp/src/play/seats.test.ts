import { expect, test } from "vitest";
import { account, gameOf } from "../testing/games.ts";
import { seatName } from "./seats.ts";

test.each([
  ["Gran", "Tom", ["Gran", "Tom"]],
  ["Sam", "sam", ["Sam (player 1)", "sam (player 2)"]],
  ["Computer", "Player 2", ["Computer (player 1)", "Player 2"]],
  ["Gran", null, ["Gran", "Ada"]],
  [null, null, ["Player 1", "Player 2"]],
])("seats at one screen that are named %s and %s are told apart", (first, second, expected) => {
  const game = gameOf([first, second].map((name) => ({ name, player: account("Ada"), isMine: true })));
  expect(game.seats.map((seat) => seatName(game, seat))).toEqual(expected);
});
