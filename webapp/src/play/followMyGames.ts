import { ask, client } from "../api/client.ts";
import { newest, type Summary, SummaryFields } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { pollWhileCutOff } from "../api/poll.ts";
import { persist } from "../api/retry.ts";
import { lastReply } from "./outbox.ts";

const pageSize = 100;

const MyGames = graphql(
  `query MyGames($first: Int!) {
    running: games(mine: true, status: IN_PROGRESS, first: $first) { nodes { ...SummaryFields } }
    waiting: games(mine: true, status: WAITING, first: $first) { nodes { ...SummaryFields } }
  }`,
  [SummaryFields],
);
const MyGamesUpdated = graphql("subscription MyGamesUpdated { myGamesUpdated { ...SummaryFields } }", [SummaryFields]);
const GameSummary = graphql("query GameSummary($id: ID!) { game(id: $id) { ...SummaryFields } }", [SummaryFields]);

/** Reports the viewer's unfinished games, and any that finish from now on, each time that they change. */
export function followMyGames(report: (games: Summary[]) => void): () => void {
  const games = new Map<string, Summary>();
  const mine = () => [...games.values()].filter(({ seats }) => seats.some((seat) => seat.isMine));
  let active = true;
  let listed = false;

  function take(arrived: Summary[]) {
    for (const game of arrived) games.set(game.id, newest(games.get(game.id), game));
    if (active && listed) report(mine());
  }

  async function list(): Promise<Summary[]> {
    const { running, waiting } = await ask(MyGames, { first: pageSize });
    return [...running.nodes, ...waiting.nodes];
  }

  async function poll() {
    const unfinished = await list();
    take(unfinished);
    // A game that has dropped out of a list with room for it has ended, been left or been deleted.
    for (const { id, status } of mine()) {
      const alike = unfinished.filter((game) => game.status === status);
      if (status === "FINISHED" || alike.length === pageSize || alike.some((game) => game.id === id)) continue;
      const { game } = await ask(GameSummary, { id });
      if (!game) games.delete(id);
      take(game ? [game] : []);
    }
  }

  const stops = [
    client.subscription(MyGamesUpdated, {}).subscribe(({ data }) => data && take([data.myGamesUpdated])).unsubscribe,
    lastReply.subscribe(() => {
      const moved = lastReply.get();
      if (moved && games.has(moved.id)) take([moved]);
    }),
    pollWhileCutOff(poll, { justAsked: true }),
  ];
  // The subscription sends these games too, but cannot say that it has sent them all, or that there are none.
  persist(list, () => active)
    .catch(() => [])
    .then((unfinished) => {
      listed = true;
      take(unfinished.filter(({ id }) => !games.has(id)));
    });
  return () => {
    active = false;
    for (const stop of stops) stop();
  };
}
