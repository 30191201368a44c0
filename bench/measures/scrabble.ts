import { inBatches, within } from "../load.ts";
import { options } from "../options.ts";
import { Client } from "../parlor/client.ts";
import { beginScrabble, highestScoringPlay } from "../parlor/scrabble.ts";
import { median, percentile } from "../report.ts";
import { compare } from "../rounds.ts";
import { cpuSeconds, givenOrNewParlor, type Server } from "../server.ts";

const columns = { rate: "Moves/s", p50: "p50 ms", p99: "p99 ms", cost: "Server µs/move", games: "Games finished" };

async function seat(server: Server) {
  const players = await Promise.all([Client.guest(server.url), Client.guest(server.url)]);
  return { players, match: await beginScrabble(players) };
}

/** Plays in waves, so that finding the plays stays off the clock. */
async function playWaves(server: Server, tables: Awaited<ReturnType<typeof seat>>[], seconds: number) {
  const latencies: number[] = [];
  let [milliseconds, cpu, games] = [0, 0, 0];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    const turns = await Promise.all(
      tables.map(async (table) => {
        if (table.match.over) {
          games++;
          table.match.leave();
          table.match = await beginScrabble(table.players);
        }
        return { match: table.match, move: await highestScoringPlay(table.match) };
      }),
    );
    cpu -= await cpuSeconds(server);
    const started = performance.now();
    latencies.push(...(await Promise.all(turns.map(({ match, move }) => match.move(move)))));
    milliseconds += performance.now() - started;
    cpu += await cpuSeconds(server);
  }
  return {
    rate: (latencies.length / milliseconds) * 1000,
    p50: median(latencies),
    p99: percentile(latencies, 0.99),
    cost: (cpu * 1e6) / latencies.length,
    games,
  };
}

export async function measureScrabble(): Promise<void> {
  async function round() {
    const server = await givenOrNewParlor();
    const tables = await inBatches(options.count ?? 64, () => seat(server));
    const play = (seconds: number) => within(seconds + 60, "A round", playWaves(server, tables, seconds));
    await play(options.warmup);
    const result = await play(options.seconds ?? 10);
    for (const player of tables.flatMap(({ players }) => players)) player.close();
    await server.stop();
    return result;
  }
  await compare(columns, [{ name: "Scrabble", round }]);
}
