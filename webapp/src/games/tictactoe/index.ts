import { lazy } from "react";
import { pieceAt, type Square } from "../../ui/square.ts";
import { defineGame } from "../definition.ts";
import { Art } from "./Drawing.tsx";
import { submitMove } from "./moves.ts";
import { Options } from "./Options.tsx";
import { sides, type TicTacToe, TicTacToeState } from "./state.ts";

export const ticTacToe = defineGame<TicTacToe, Square>({
  kind: "TIC_TAC_TOE",
  title: "Tic-Tac-Toe",
  tagline: "Three in a row, in under a minute.",
  cloth: "blue",
  Art,
  emblem: "X",
  starts: [
    { label: "Play the computer", settings: { opponents: ["MEDIUM_BOT"] } },
    { label: "Invite a friend", settings: { opponents: ["HUMAN"] } },
  ],
  optionsLabel: "Levels, one screen, time limits",
  Options,
  state: TicTacToeState,
  Table: lazy(() => import("./Table.tsx")),
  submit: submitMove,
  sides,

  lastMove({ state: { grid, marks } }, nameOf) {
    const last = marks.at(-1);
    if (!last) return "";
    return `${nameOf(sides.indexOf(pieceAt(grid, last) ?? "") + 1)} took row ${last.row}, column ${last.column}.`;
  },
  ending({ state: { winningLine } }) {
    const [from, next] = winningLine ?? [];
    if (!from || !next) return "The grid is full, and nobody has three in a line.";
    if (from.row === next.row) return `Three in a line, across row ${from.row}.`;
    return `Three in a line, ${from.column === next.column ? `down column ${from.column}` : "corner to corner"}.`;
  },
});
