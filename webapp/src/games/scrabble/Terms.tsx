import { graphql } from "../../api/graphql.ts";
import type { TermsProps } from "../definition.ts";
import { challengeTerms } from "./challenges/wording.ts";
import { ListNote } from "./ListNote.tsx";
import { useFixedQuery } from "./useFixedQuery.ts";

const ScrabbleTerms = graphql(`
  query ScrabbleTerms($id: ID!, $ofGame: Boolean!) {
    game(id: $id) @include(if: $ofGame) { state { ...TermsFields } }
    tournament(id: $id) @skip(if: $ofGame) { settings { state { ...TermsFields } } }
  }
  fragment TermsFields on GameState { __typename ... on Scrabble { lexicon language challenges } }
`);

/** Tells whoever is invited which words they would play with, and whether those can be challenged. */
export default function Terms(of: TermsProps) {
  const variables = "gameId" in of ? { id: of.gameId, ofGame: true } : { id: of.tournamentId, ofGame: false };
  const { answer } = useFixedQuery({ query: ScrabbleTerms, variables });
  const state = (answer?.game ?? answer?.tournament?.settings)?.state;
  return (
    state?.__typename === "Scrabble" && (
      <>
        <ListNote {...state} /> {challengeTerms(state.challenges)}
      </>
    )
  );
}
