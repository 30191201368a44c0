import type { Client } from "./client.ts";
import { oneLine } from "./match.ts";

export interface Bout {
  table: number;
  gameId: string;
  sides: [{ entrant: { number: number } }, { entrant: { number: number } }];
}

export interface Tournament {
  id: string;
  status: string;
  standings: unknown[];
  round: { bouts: Bout[] };
}

const entrant = "number entry player { id name isGuest }";

/** What the tournament's page selects. */
const fields = oneLine(`id title status pairing isOrganiser isOpen canStartRound roundsStarted roundsPlanned
  settings { kind turnSeconds freeFirstTurn clock { seconds incrementSeconds overtimeSeconds } }
  myEntrant { ${entrant} } latecomers { ${entrant} } standings { rank points won lost drawn spread entrant { ${entrant} } }
  round { number bye { id }
    bouts { table status outcome isAwarded canReplay gameId sides { entrant { number } isAwaited score result } } }`);

export const readTournament = `query($id: ID!) { result: tournament(id: $id) { ${fields} } }`;

export const watchTournament = `subscription($id: ID!) { result: tournamentUpdated(id: $id) { ${fields} } }`;

/** Creates a Swiss of Tic-Tac-Toe and returns its id. The entrants are numbered in their order, from 1. */
export async function organise(organiser: Client, entrants: Client[], rounds: number): Promise<string> {
  const { id } = await organiser.request<{ id: string }>(
    "mutation($input: TournamentInput!) { result: createTournament(input: $input) { id } }",
    { input: { title: "Club night", pairing: "SWISS", rounds, game: { kind: "TIC_TAC_TOE" } } },
  );
  for (const player of entrants)
    await player.request("mutation($id: ID!) { result: joinTournament(id: $id) { id } }", { id });
  return id;
}

export async function startRound(organiser: Client, id: string, number: number): Promise<Bout[]> {
  const mutation = `mutation($id: ID!, $number: Int!) { result: startRound(id: $id, number: $number) { ${fields} } }`;
  return (await organiser.request<Tournament>(mutation, { id, number })).round.bouts;
}

export const awardToFirst = (organiser: Client, id: string, round: number, { table }: Bout) =>
  organiser.request(
    `mutation($id: ID!, $round: Int!, $table: Int!) {
      result: awardBout(id: $id, round: $round, table: $table, outcome: FIRST_WINS) { id } }`,
    { id, round, table },
  );
