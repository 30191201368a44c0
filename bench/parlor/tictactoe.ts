import { type DrawTable, draw, pick } from "../load.ts";
import { openChat } from "./chat.ts";
import { Client } from "./client.ts";
import { joinGame, Match, type Move, moving, watching } from "./match.ts";
import type { PushService } from "./push.ts";

export const watchTicTacToe = watching("... on TicTacToe { grid winningLine { row column } }");

const placeMark = moving("placeMark", { row: "Int!", column: "Int!" });

export const mark = (square: number): Move => ({
  mutation: placeMark,
  variables: { row: Math.floor(square / 3) + 1, column: (square % 3) + 1 },
});

export const beginTicTacToe = (players: [Client, ...Client[]], settings: object = {}) =>
  Match.begin<{ grid: string[] }>(players, { kind: "TIC_TAC_TOE", ...settings }, watchTicTacToe);

/** Has two players take the seats that are reserved for them. */
export async function joinTicTacToe(players: Client[], id: string) {
  for (const player of players) await player.request(joinGame, { id });
  return Match.open<{ grid: string[] }>(players, id, watchTicTacToe);
}

export function anyFreeSquare({ game }: Match<{ grid: string[] }>): Move {
  return mark(pick([...game.state.grid.join("")].flatMap((held, square) => (held === "." ? [square] : []))));
}

interface Habits {
  /** The node that the second player uses. */
  secondUrl?: string;
  /** Waited for before each move. */
  think?: () => Promise<void>;
  /** Both players get their alerts through this service, and each game has a clock and a message. */
  features?: PushService;
}

/** Two guests who draw at Tic-Tac-Toe. */
export async function parlorTable(url: string, { secondUrl = url, think, features }: Habits = {}): Promise<DrawTable> {
  const players = await Promise.all([Client.guest(url), Client.guest(secondUrl)]);
  if (features) await Promise.all(players.map(features.subscribe));
  const begin = () => beginTicTacToe(players, features && { clock: { seconds: 300, incrementSeconds: 2 } });
  return {
    begin,
    connected: () => players.every((player) => player.open),
    async play(seen) {
      const match = await begin();
      const chat = features && openChat(players, match.game.id);
      await chat?.say(players[0]);
      for (const square of draw) {
        if (think) await think();
        seen(await match.move(mark(square)));
      }
      if (match.game.seats[0]?.result !== "DRAWN") throw new Error("A game of Parlor did not end in a draw");
      match.leave();
      chat?.close();
    },
    close() {
      for (const player of players) player.close();
    },
  };
}
