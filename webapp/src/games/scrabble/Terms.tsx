import { graphql } from "../../api/graphql.ts";
import { challengeTerms } from "./challenges/wording.ts";
import { ListNote } from "./ListNote.tsx";
import { useFixedQuery } from "./useFixedQuery.ts";

const TermsOfGame = graphql(`
  query TermsOfGame($gameId: ID!) { game(id: $gameId) { state { __typename ... on Scrabble { lexicon language challenges } } } }
`);

/** Tells whoever is invited which words they would play with, and whether those can be challenged. */
export default function Terms({ gameId }: { gameId: string }) {
  const state = useFixedQuery({ query: TermsOfGame, variables: { gameId } }).answer?.game?.state;
  return (
    state?.__typename === "Scrabble" && (
      <>
        <ListNote {...state} /> {challengeTerms(state.challenges)}
      </>
    )
  );
}
