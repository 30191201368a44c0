import "./tictactoe.css";
import { useState } from "react";
import { send } from "../../api/client.ts";
import { GameFields } from "../../api/game.ts";
import { graphql } from "../../api/graphql.ts";
import { seatOnTurn } from "../../play/seats.ts";
import { useMoves } from "../../play/useMoves.ts";
import { Grid } from "../../ui/Grid.tsx";
import { pieceAt, type Square, sameSquare, squareName } from "../../ui/square.ts";
import type { TableProps } from "../definition.ts";
import { Drawing } from "./Drawing.tsx";
import { sides, type TicTacToe, TicTacToeState } from "./state.ts";

const PlaceMark = graphql(
  `mutation PlaceMark($gameId: ID!, $row: Int!, $column: Int!, $expectedVersion: Int!, $idempotencyKey: String!) {
    placeMark(gameId: $gameId, row: $row, column: $column, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) {
      ...GameFields
      state { ...TicTacToeState }
    }
  }`,
  [GameFields, TicTacToeState],
);

export default function Table(table: TableProps<TicTacToe>) {
  const { game } = table;
  const { winningLine } = game.state;
  const [focus, setFocus] = useState({ row: 2, column: 2 });
  const { play, pending } = useMoves<Square>(
    table,
    async (square, guards) => (await send(PlaceMark, { ...square, ...guards })).placeMark,
  );

  const seat = seatOnTurn(game);
  const [sent] = pending;
  const grid = game.state.grid.map((marks, index) =>
    seat && sent?.row === index + 1
      ? marks.slice(0, sent.column - 1) + sides[seat.number - 1] + marks.slice(sent.column)
      : marks,
  );

  return (
    <div className="stage cloth tictactoe">
      <Drawing grid={grid} line={winningLine} />
      <Grid
        label="Tic-Tac-Toe grid"
        size={3}
        focus={focus}
        onMove={setFocus}
        cell={(square) => {
          const mark = pieceAt(grid, square);
          const open = seat?.isMine === true && !sent && !mark;
          const won = winningLine?.some((part) => sameSquare(part, square));
          return {
            "aria-label": `${squareName(square)}, ${mark ?? "empty"}${won ? ", winning line" : ""}`,
            "aria-disabled": !open,
            onClick: () => open && play(square),
          };
        }}
      />
    </div>
  );
}
