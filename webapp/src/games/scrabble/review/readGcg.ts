import type { VariablesOf } from "gql.tada";
import { graphql } from "../../../api/graphql.ts";
import { LineFields } from "./record.ts";

export const ReadGcg = graphql(
  `query ReadGcg($text: String!, $lexicon: ID) {
    readGcg(text: $text, lexicon: $lexicon) { players scores isComplete lexicon language turns { ...LineFields } }
  }`,
  [LineFields],
);

export type GcgFile = VariablesOf<typeof ReadGcg>;
