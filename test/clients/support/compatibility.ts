import { DangerousChangeType, findBreakingChanges, findDangerousChanges, type GraphQLSchema } from "graphql";

/** Describes each change that could break a client written for the earlier schema. */
export function breakingChanges(earlier: GraphQLSchema, later: GraphQLSchema): string[] {
  // A new default changes what an unchanged operation does.
  const newDefaults = findDangerousChanges(earlier, later).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(earlier, later), ...newDefaults].map(({ description }) => description);
}
