import type { ResultOf } from "gql.tada";
import { graphql } from "../../../api/graphql.ts";
import { PlayFields } from "../state.ts";

export const ChoiceFields = graphql(
  "fragment ChoiceFields on ScrabbleChoice { kind exchangedTiles leave equity winChance play { ...PlayFields } }",
  [PlayFields],
);

/** A move that a rack allows, and how good it is. */
export type Choice = ResultOf<typeof ChoiceFields>;

/** The same for one move of a position, whichever analysis found it. */
export function keyOf({ kind, play, exchangedTiles }: Choice): string {
  const placed = play?.tiles.map(({ row, column, letter, blank }) => [row, column, letter, blank].join());
  return [kind, ...(placed ?? [...(exchangedTiles ?? "")]).toSorted()].join(" ");
}

export function scoreOf({ play }: Choice): number {
  return play?.score ?? 0;
}
