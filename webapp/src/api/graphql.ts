import { initGraphQLTada } from "gql.tada";
import type { introspection } from "../../generated/schema.d.ts";

/** Parses an operation or fragment, and gives it the types that the served schema implies. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { DateTime: string; ID: string };
  disableMasking: true;
}>();

export type ErrorCode = ReturnType<typeof graphql.scalar<"ErrorCode">>;
export type GameKind = ReturnType<typeof graphql.scalar<"GameKind">>;
export type Opponent = ReturnType<typeof graphql.scalar<"Opponent">>;
export type PhraseSet = ReturnType<typeof graphql.scalar<"PhraseSet">>;
export type CreateGameInput = ReturnType<typeof graphql.scalar<"CreateGameInput">>;
