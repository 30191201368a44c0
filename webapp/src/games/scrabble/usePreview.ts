import type { ResultOf } from "gql.tada";
import { explain } from "../../api/errors.ts";
import { graphql } from "../../api/graphql.ts";
import type { PlacedTile, Scrabble } from "./state.ts";
import { unlistedText } from "./unlisted.ts";
import { useFixedQuery } from "./useFixedQuery.ts";

const ScorePlay = graphql(`
  query ScorePlay($board: [String!]!, $tiles: [TileInput!]!, $lexicon: ID!, $checksWords: Boolean!) {
    scoreScrabblePlay(board: $board, tiles: $tiles, lexicon: $lexicon) {
      score bonus
      words @include(if: $checksWords) { text score valid }
    }
  }
`);

export interface Preview {
  /** There are tiles, and the server has not yet said what it makes of them. */
  checking?: boolean;
  play?: ResultOf<typeof ScorePlay>["scoreScrabblePlay"];
  /** Why the server would refuse the play. */
  problem?: string | undefined;
}

/** What the server makes of the drafted tiles. Without `checksWords`, it is asked only for their score. */
export function usePreview(
  { board, lexicon }: Pick<Scrabble, "board" | "lexicon">,
  tiles: PlacedTile[],
  checksWords: boolean,
): Preview {
  const pause = tiles.length === 0;
  const { answer, refusal } = useFixedQuery({
    query: ScorePlay,
    variables: { board, tiles, lexicon, checksWords },
    pause,
  });
  if (refusal) return { problem: explain(refusal) };
  if (!answer) return { checking: !pause };

  const play = answer.scoreScrabblePlay;
  return { play, problem: unlistedText(play) };
}
