import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";

export const HangmanState = graphql(
  "fragment HangmanState on Hangman { phrase guesses tries maxTries solution myPhrase phrases }",
);

export type Hangman = ResultOf<typeof HangmanState>;

/** The phrase as it should be read aloud: "c, blank, t; next word: …". */
export function spell(phrase: string): string {
  return phrase
    .split(" ")
    .map((word) => [...word].map((character) => (character === "_" ? "blank" : character.toUpperCase())).join(", "))
    .join("; next word: ");
}
