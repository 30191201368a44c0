import { graphql } from "../../api/graphql.ts";
import { ListNote } from "./ListNote.tsx";
import { useFixedQuery } from "./useFixedQuery.ts";

const ListOfGame = graphql(`
  query ListOfGame($gameId: ID!) { game(id: $gameId) { state { __typename ... on Scrabble { lexicon language } } } }
`);

/** Tells whoever is invited which words they would play with. */
export default function Terms({ gameId }: { gameId: string }) {
  const state = useFixedQuery({ query: ListOfGame, variables: { gameId } }).answer?.game?.state;
  return state?.__typename === "Scrabble" && <ListNote {...state} />;
}
