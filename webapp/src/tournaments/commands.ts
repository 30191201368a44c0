import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist, insistOnRemoval } from "../api/retry.ts";
import type { Bout, Entrant } from "./tournament.ts";

const Join = graphql("mutation JoinTournament($id: ID!) { askToJoinTournament(id: $id) { id } }");
const Admit = graphql("mutation Admit($id: ID!, $entrant: Int!) { admitEntrant(id: $id, entrant: $entrant) { id } }");
const Withdraw = graphql(
  "mutation Withdraw($id: ID!, $entrant: Int!) { withdrawEntrant(id: $id, entrant: $entrant) { id } }",
);
const StartRound = graphql(
  "mutation StartRound($id: ID!, $number: Int!) { startRound(id: $id, number: $number) { id } }",
);
const Award = graphql(`
  mutation Award($id: ID!, $round: Int!, $table: Int!, $outcome: BoutOutcome) {
    awardBout(id: $id, round: $round, table: $table, outcome: $outcome) { id }
  }
`);
const Finish = graphql("mutation FinishTournament($id: ID!) { finishTournament(id: $id) { id } }");
const Delete = graphql("mutation DeleteTournament($id: ID!) { deleteTournament(id: $id) }");

export function askToJoin(id: string) {
  return insist(() => send(Join, { id }));
}

/** What can be done to a tournament. Each is safe to repeat, and resolves once `refresh` has shown its effect. */
export function commandsFor(id: string, refresh: () => Promise<void>) {
  const change = (request: () => Promise<unknown>) => insist(request).then(refresh);
  return {
    join: () => askToJoin(id).then(refresh),
    admit: ({ number }: Entrant) => change(() => send(Admit, { id, entrant: number })),
    withdraw: ({ number }: Entrant) => change(() => send(Withdraw, { id, entrant: number })),
    startRound: (number: number) => change(() => send(StartRound, { id, number })),
    award: (round: number, table: number, outcome: Bout["outcome"]) =>
      change(() => send(Award, { id, round, table, outcome })),
    finish: () => change(() => send(Finish, { id })),
    remove: () => insistOnRemoval(() => send(Delete, { id }), "INVALID_VALUE"),
  };
}
