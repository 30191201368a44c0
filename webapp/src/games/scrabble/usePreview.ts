import { explain } from "../../api/errors.ts";
import { graphql } from "../../api/graphql.ts";
import { type PlacedTile, type Play, PlayFields, type Scrabble } from "./state.ts";
import { unlistedText } from "./unlisted.ts";
import { useFixedQuery } from "./useFixedQuery.ts";

const ScorePlay = graphql(
  `query ScorePlay($board: [String!]!, $tiles: [TileInput!]!, $lexicon: ID!) {
    scoreScrabblePlay(board: $board, tiles: $tiles, lexicon: $lexicon) { ...PlayFields }
  }`,
  [PlayFields],
);

export interface Preview {
  /** There are tiles, and the server has not yet said what it makes of them. */
  checking?: boolean;
  play?: Play;
  /** Why the server would refuse the play. */
  problem?: string | undefined;
}

/** What the server makes of the drafted tiles. */
export function usePreview({ board, lexicon }: Pick<Scrabble, "board" | "lexicon">, tiles: PlacedTile[]): Preview {
  const pause = tiles.length === 0;
  const { answer, refusal } = useFixedQuery({ query: ScorePlay, variables: { board, tiles, lexicon }, pause });
  if (refusal) return { problem: explain(refusal) };
  if (!answer) return { checking: !pause };

  const play = answer.scoreScrabblePlay;
  return { play, problem: unlistedText(play) };
}
