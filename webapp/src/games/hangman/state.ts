import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";

export const HangmanState = graphql(
  "fragment HangmanState on Hangman { phrase guesses misses tries maxTries clue isGentle solution myPhrase phrases }",
);

export type Hangman = ResultOf<typeof HangmanState>;
