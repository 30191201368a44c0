import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";

export const TicTacToeState = graphql(`
  fragment TicTacToeState on TicTacToe { grid marks { row column } winningLine { row column } }
`);

export type TicTacToe = ResultOf<typeof TicTacToeState>;

export const sides = ["X", "O"];
