import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";

/** All that a set's page keeps live. It has no word in it, so a teacher's page holds none until she asks. */
export const SetFields = graphql(`
  fragment SetFields on WordSet {
    id version title size maxTries isGentle isOpen isMine isRemoved
    results { player { id } name marks }
    removed { player { id } name }
  }
`);

export type WordSet = ResultOf<typeof SetFields>;
export type Result = WordSet["results"][number];

export interface SetProps {
  set: WordSet;
  /** Takes the set as a reply has it. */
  receive(set: WordSet): void;
}

export const SetNow = graphql("query SetNow($id: ID!) { wordSet(id: $id) { ...SetFields } }", [SetFields]);

export const Entries = graphql("query Entries($id: ID!) { wordSet(id: $id) { id entries { phrase clue } } }");
