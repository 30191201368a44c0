import "./tictactoe.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { seatOnTurn } from "../../play/seats.ts";
import { useMoves } from "../../play/useMoves.ts";
import { Grid, squareName } from "../../ui/Grid.tsx";
import { pieceAt, type Square, sameSquare } from "../../ui/square.ts";
import type { TableProps } from "../definition.ts";
import { Drawing } from "./Drawing.tsx";
import { sides, type TicTacToe } from "./state.ts";

export default function Table(table: TableProps<TicTacToe>) {
  const { game } = table;
  const { winningLine } = game.state;
  const [focus, setFocus] = useState({ row: 2, column: 2 });
  const { play, pending } = useMoves<Square>(table);

  const seat = seatOnTurn(game);
  const [sent] = pending;
  const grid = game.state.grid.map((marks, index) =>
    seat && sent?.row === index + 1
      ? marks.slice(0, sent.column - 1) + sides[seat.number - 1] + marks.slice(sent.column)
      : marks,
  );

  return (
    <div className="stage cloth tictactoe">
      <div className="scene">
        <Drawing grid={grid} line={winningLine} unsent={sent} />
        <Grid
          label={t`Tic-Tac-Toe grid`}
          size={3}
          focus={focus}
          onMove={setFocus}
          cell={(square) => {
            const mark = pieceAt(grid, square);
            const open = seat?.isMine === true && !sent && !mark;
            const won = winningLine?.some((part) => sameSquare(part, square));
            const notes = [sameSquare(sent, square) && t`not sent yet`, mark ?? t`empty`, won && t`winning line`];
            return {
              "aria-label": [squareName(square), ...notes].filter(Boolean).join(", "),
              "aria-disabled": !open,
              onClick: () => open && play(square),
            };
          }}
        />
      </div>
    </div>
  );
}
