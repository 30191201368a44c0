import { t } from "@lingui/core/macro";
import { lazy } from "react";
import { pieceAt, type Square } from "../../ui/square.ts";
import { defineGame } from "../definition.ts";
import { Art } from "./Drawing.tsx";
import { submitMove } from "./moves.ts";
import { sides, type TicTacToe, TicTacToeState } from "./state.ts";

export const ticTacToe = defineGame<TicTacToe, Square>({
  kind: "TIC_TAC_TOE",
  title: () => t`Tic-Tac-Toe`,
  tagline: () => t`Three in a row, in under a minute.`,
  howToPlay: () => [
    t`Take turns to tap an empty square. X goes first.`,
    t`Three of your marks in a line win: across, down or corner to corner.`,
    t`If the grid fills up first, it’s a draw.`,
  ],
  cloth: "blue",
  Art,
  emblem: "X",
  starts: [
    { label: () => t`Play the computer`, settings: { opponents: ["MEDIUM_BOT"] } },
    { label: () => t`Invite a friend`, settings: { opponents: ["HUMAN"] } },
  ],
  optionsLabel: () => t`Levels, one screen, time limits`,
  Options: lazy(() => import("./Options.tsx")),
  state: TicTacToeState,
  Table: lazy(() => import("./Table.tsx")),
  submit: submitMove,
  sides,

  lastMove({ state: { grid, marks } }, nameOf) {
    const last = marks.at(-1);
    if (!last) return "";
    const { row, column } = last;
    const name = nameOf(sides.indexOf(pieceAt(grid, last) ?? "") + 1);
    return name ? t`${name} took row ${row}, column ${column}.` : t`You took row ${row}, column ${column}.`;
  },
  ending({ state: { winningLine } }) {
    const [from, next] = winningLine ?? [];
    if (!from || !next) return t`The grid is full, and nobody has three in a line.`;
    const { row, column } = from;
    if (row === next.row) return t`Three in a line, across row ${row}.`;
    return column === next.column ? t`Three in a line, down column ${column}.` : t`Three in a line, corner to corner.`;
  },
});
