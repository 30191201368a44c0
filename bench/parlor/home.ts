// What the web app asks for when a player opens the home page, with the same fields.
import { messageFields } from "./chat.ts";
import type { Client } from "./client.ts";
import { oneLine } from "./match.ts";

const player = "id name isGuest";

const summary = oneLine(`id kind status version turnSeconds freeFirstTurn playedAt isRematch tournamentId
  clock { seconds incrementSeconds overtimeSeconds } createdBy { ${player} } turn { number }
  seats { number name bot isFree isReserved isMine score clockSeconds result player { ${player} } declinedBy { ${player} } }`);

const myGames = (filter: string) => `games(mine: true, ${filter}) { nodes { ${summary} } }`;

type Read = (client: Client) => Promise<unknown[]>;

const list =
  (query: string): Read =>
  async (client) => {
    const result = await client.request<unknown[] | { nodes: unknown[] }>(query);
    return "nodes" in result ? result.nodes : result;
  };

const firstEvent =
  (subscription: string): Read =>
  async (client) => {
    const { latest, stop } = client.subscribe(subscription);
    return [await latest.until().finally(stop)].flat();
  };

/** Each part returns the rows that it was sent. */
export const homePage = {
  me: async (client) => [await client.request(`{ result: me { ${player} } }`)],
  unfinished: list(
    `{ result: ${myGames("status: IN_PROGRESS, first: 100")} waiting: ${myGames("status: WAITING, first: 100")} }`,
  ),
  myGamesUpdated: firstEvent(`subscription { result: myGamesUpdated { ${summary} } }`),
  finished: list(`{ result: ${myGames("status: FINISHED, orderBy: PLAYED, first: 5")} }`),
  lobby: firstEvent(
    `subscription { result: lobbyUpdated { ${summary} state { __typename ... on Scrabble { language } } } }`,
  ),
  people: list(`{ result: people(first: 100) { player { ${player} } isBlocked record { kind won lost drawn } }
    blockedPlayers { ${player} } }`),
  unread: firstEvent(`subscription { result: unreadChatsUpdated { gameId count latest { ${messageFields} } } }`),
  tournaments: list("{ result: myTournaments(first: 100) { id title status roundsStarted isOrganiser } }"),
  wordSets: list("{ result: myWordSets(first: 100) { id title size isOpen pupils finished } }"),
} satisfies Record<string, Read>;
