import { useQuery } from "urql";
import { explain, hasCode, isTransient } from "../../api/errors.ts";
import { graphql } from "../../api/graphql.ts";
import { useRecovery } from "../../api/useRecovery.ts";
import { listOf } from "../../wording.ts";
import { type PlacedTile, type Play, PlayFields, type Scrabble } from "./state.ts";

const ScorePlay = graphql(
  `query ScorePlay($board: [String!]!, $tiles: [TileInput!]!, $lexicon: ID!) {
    scoreScrabblePlay(board: $board, tiles: $tiles, lexicon: $lexicon) { ...PlayFields }
  }`,
  [PlayFields],
);

export interface Preview {
  /** While `stale`, the rest still describes the draft as it was a moment ago. */
  stale: boolean;
  play?: Play | undefined;
  /** Why the server would refuse the play. */
  problem?: string | undefined;
}

/** What the server makes of the drafted tiles. */
export function usePreview({ board, lexicon }: Scrabble, tiles: PlacedTile[]): Preview {
  const pause = tiles.length === 0;
  const [{ data, error, fetching }, reload] = useQuery({
    query: ScorePlay,
    variables: { board, tiles, lexicon },
    pause,
    requestPolicy: "cache-first",
  });
  useRecovery(() => pause || reload());

  // Until the first tile is answered, the last answer is about some earlier draft.
  if (pause || (fetching && tiles.length === 1)) return { stale: !pause };
  // Only a fault of the tiles stands in the way of playing them.
  if (error)
    return {
      stale: fetching,
      problem: isTransient(error) || hasCode(error, "RATE_LIMITED") ? undefined : explain(error),
    };
  const play = data?.scoreScrabblePlay;
  const unknown = play?.words.filter(({ valid }) => !valid).map(({ text }) => text) ?? [];
  const problem =
    unknown.length > 0 ? `${listOf(unknown)} ${unknown.length > 1 ? "are" : "is"} not in the word list.` : undefined;
  return { stale: fetching, play, problem };
}
