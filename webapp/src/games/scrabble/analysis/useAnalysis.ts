import { graphql } from "../../../api/graphql.ts";
import { useFixedQuery } from "../useFixedQuery.ts";
import { ChoiceFields } from "./choice.ts";

const Analysis = graphql(
  `query Analysis($board: [String!]!, $rack: String!, $lead: Int!, $depth: AnalysisDepth!, $first: Int!, $lexicon: ID!) {
    scrabbleAnalysis(board: $board, rack: $rack, lead: $lead, depth: $depth, first: $first, lexicon: $lexicon) {
      ...ChoiceFields
    }
  }`,
  [ChoiceFields],
);

export interface Question {
  board: string[];
  rack: string;
  /** The mover's score less the opponent's. */
  lead: number;
  depth: "QUICK" | "DEEP";
  first: number;
  lexicon: string;
}

/** The best moves of a position. Pausing, or leaving, drops the request, and the server then stops thinking. */
export function useAnalysis(question: Question, pause = false) {
  const { answer, refusal } = useFixedQuery({ query: Analysis, variables: question, pause });
  return { choices: answer?.scrabbleAnalysis, refusal, thinking: !pause && !answer && !refusal };
}
