import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";

/** Its answer never changes, so it may come from the cache. */
export const LookUp = graphql(`
  query LookUp($word: String!, $lexicon: ID) {
    checkWord(word: $word, lexicon: $lexicon) { text valid language }
    definitions(word: $word, lexicon: $lexicon) { headword partOfSpeech text source }
  }
`);

export type Found = ResultOf<typeof LookUp>;
export type Definition = Found["definitions"][number];

/** The built-in definitions are English, and a word list's own are taken to be in its language. */
export function languageOf({ source }: Definition, { checkWord }: Found): string {
  return source === "WORD_LIST" ? checkWord.language : "en";
}
