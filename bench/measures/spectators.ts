import { inBatches, within } from "../load.ts";
import { options } from "../options.ts";
import { Client } from "../parlor/client.ts";
import { beginScrabble, highestScoringPlay, watchScrabble } from "../parlor/scrabble.ts";
import { median } from "../report.ts";
import { compare } from "../rounds.ts";
import { givenOrNewParlor, readMetrics, type Server } from "../server.ts";

const columns = {
  cost: "Server µs/spectator/move",
  last: "ms to the last spectator",
  opponent: "ms to the opponent",
  moveLoads: "Game loads/move",
  joinLoads: "Game loads as they all joined",
};

const watchVersion = "subscription($id: ID!) { result: gameUpdated(id: $id) { version } }";

/** Plays a whole game, in which each move waits until every spectator has seen the one before. */
async function playBefore(server: Server, players: [Client, Client], spectators: Client[], watch: string) {
  const match = await beginScrabble(players);
  const alone = await readMetrics(server);
  const watches = spectators.map((client) => client.subscribe<{ version: number }>(watch, { id: match.game.id }));
  const allSee = () => Promise.all(watches.map(({ latest }) => latest.until((g) => g.version >= match.game.version)));
  await allSee();
  const before = await readMetrics(server);
  const [opponent, last]: [number[], number[]] = [[], []];
  while (!match.over) {
    const play = await highestScoringPlay(match);
    const sent = performance.now();
    opponent.push(await match.move(play));
    await allSee();
    last.push(performance.now() - sent);
  }
  const after = await readMetrics(server);
  match.leave();
  for (const { stop } of watches) stop();
  // The answers come once the server has ended the subscriptions, which must not count towards the next game.
  await Promise.all(spectators.map((client) => client.request("{ result: __typename }")));
  const perMove = (name: string) => (after(name) - before(name)) / last.length;
  return {
    cost: perMove("process_cpu_seconds_total") * 1e6,
    last: median(last),
    opponent: median(opponent),
    moveLoads: perMove("parlor_game_loads_total"),
    joinLoads: before("parlor_game_loads_total") - alone("parlor_game_loads_total"),
  };
}

export async function measureSpectators(): Promise<void> {
  const count = options.count ?? 500;
  const server = await givenOrNewParlor();
  const players = await Promise.all([Client.guest(server.url), Client.guest(server.url)]);
  const spectators = await inBatches(count, () => Client.connect(server.url));

  const side = (name: string, watch: string) => ({
    name,
    async round() {
      const play = (audience: Client[]) => within(300, "A game", playBefore(server, players, audience, watch));
      const [unwatched, watched] = [await play([]), await play(spectators)];
      return { ...watched, cost: (watched.cost - unwatched.cost) / count };
    },
  });
  const sides = [side("With the log", watchScrabble), side("Version alone", watchVersion)];
  for (const { round } of sides) await round(); // The warm-up.
  await compare(columns, sides);
}
