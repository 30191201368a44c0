import { type DrawTable, draw, pick } from "../load.ts";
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

export function anyFreeSquare({ game }: Match<{ grid: string[] }>): Move {
  return mark(pick([...game.state.grid.join("")].flatMap((held, square) => (held === "." ? [square] : []))));
}

interface Habits {
  /** The node that the second player uses. */
  secondUrl?: string;
  /** Waited for before each move. */
  think?: () => Promise<void>;
}

/** Two guests who draw at Tic-Tac-Toe. */
export async function parlorTable(url: string, { secondUrl = url, think }: Habits = {}): Promise<DrawTable> {
  const players = await Promise.all([Client.guest(url), Client.guest(secondUrl)]);
  return {
    begin: () => beginTicTacToe(players),
    connected: () => players.every((player) => player.open),
    async play(seen) {
      const match = await beginTicTacToe(players);
      for (const square of draw) {
        if (think) await think();
        seen(await match.move(mark(square)));
      }
      if (match.game.seats[0]?.result !== "DRAWN") throw new Error("A game of Parlor did not end in a draw");
      match.leave();
    },
    close() {
      for (const player of players) player.close();
    },
  };
}
