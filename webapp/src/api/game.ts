import type { ResultOf } from "gql.tada";
import { graphql } from "./graphql.ts";

/** What a list shows of a game. */
export const SummaryFields = graphql(`
  fragment SummaryFields on Game {
    id kind status version turnSeconds freeFirstTurn playedAt isRematch tournamentId
    clock { seconds incrementSeconds overtimeSeconds }
    createdBy { id name isGuest }
    turn { number }
    seats { number name bot isFree isReserved isMine score clockSeconds result player { id name isGuest } declinedBy { id name isGuest } }
  }
`);

/** What a game's own page shows, apart from the state, which each kind asks for itself. */
export const GameFields = graphql(
  `fragment GameFields on Game {
    ...SummaryFields
    deadline endReason rematchId isOpenTable canDelete canSubmitScore canTakeBack
  }`,
  [SummaryFields],
);

export type Summary = ResultOf<typeof SummaryFields>;
export type Seat = Summary["seats"][number];
export type Player = NonNullable<Seat["player"]>;
export type Game<State = unknown> = ResultOf<typeof GameFields> & { state: State };

/** Replies and events can arrive in any order; the version tells which is current. */
export function newest<G extends { version: number }>(known: G | null | undefined, arrived: G): G {
  return known && known.version > arrived.version ? known : arrived;
}
