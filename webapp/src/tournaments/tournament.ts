import type { ResultOf } from "gql.tada";
import { graphql } from "../api/graphql.ts";
import { useLive } from "../api/useLive.ts";

const EntrantFields = graphql("fragment EntrantFields on Entrant { number entry player { id name isGuest } }");

// The standings have every entrant's name, so a side needs only the number.
export const RoundFields = graphql(`
  fragment RoundFields on Round {
    number
    bye { id }
    bouts { table status outcome isAwarded canReplay gameId sides { entrant { number } isAwaited score result } }
  }
`);

const TournamentFields = graphql(
  `fragment TournamentFields on Tournament {
    id title status pairing isOrganiser isOpen canStartRound roundsStarted roundsPlanned
    settings { kind turnSeconds freeFirstTurn clock { seconds incrementSeconds overtimeSeconds } }
    myEntrant { ...EntrantFields }
    latecomers { ...EntrantFields }
    standings { rank points won lost drawn spread entrant { ...EntrantFields } }
    round { ...RoundFields }
  }`,
  [EntrantFields, RoundFields],
);

export type Tournament = ResultOf<typeof TournamentFields>;
export type Entrant = ResultOf<typeof EntrantFields>;
export type Standing = Tournament["standings"][number];
export type Round = ResultOf<typeof RoundFields>;
export type Bout = Round["bouts"][number];
export type Side = Bout["sides"][number];

const now = graphql("query TournamentNow($id: ID!) { tournament(id: $id) { ...TournamentFields } }", [
  TournamentFields,
]);
const updated = graphql(
  "subscription TournamentUpdated($id: ID!) { tournamentUpdated(id: $id) { ...TournamentFields } }",
  [TournamentFields],
);

export function useLiveTournament(id: string) {
  return useLive<Tournament>({ now, updated }, id);
}
