import { type DrawTable, draw } from "../load.ts";
import { Client } from "./client.ts";
import { Match, type Move, moving, watching } from "./match.ts";

export const watchTicTacToe = watching("... on TicTacToe { grid winningLine { row column } }");

const placeMark = moving("placeMark", { row: "Int!", column: "Int!" });

export const mark = (square: number): Move => ({
  mutation: placeMark,
  variables: { row: Math.floor(square / 3) + 1, column: (square % 3) + 1 },
});

export const beginTicTacToe = (players: [Client, ...Client[]], settings: object = {}) =>
  Match.begin<{ grid: string[] }>(players, { kind: "TIC_TAC_TOE", ...settings }, watchTicTacToe);

/** Two guests who draw at Tic-Tac-Toe. The second may be on another node. */
export async function parlorTable(url: string, secondUrl = url): Promise<DrawTable> {
  const players = await Promise.all([Client.guest(url), Client.guest(secondUrl)]);
  return {
    begin: () => beginTicTacToe(players),
    async play(seen) {
      const match = await beginTicTacToe(players);
      for (const square of draw) seen(await match.move(mark(square)));
      if (match.game.seats[0]?.result !== "DRAWN") throw new Error("A game of Parlor did not end in a draw");
      match.leave();
    },
    close() {
      for (const player of players) player.close();
    },
  };
}
