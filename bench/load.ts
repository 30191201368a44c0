import { setTimeout as sleep } from "node:timers/promises";
import { options } from "./options.ts";
import { median, percentile, printTable, progress, type Row, ratio } from "./report.ts";
import { cpuSeconds, type Server } from "./server.ts";

/** Players who stay connected, and play one game after another. */
export interface Table {
  /** Creates, joins and finishes one game, reporting how many milliseconds each move took to be seen. */
  play(seen: (milliseconds: number) => void): Promise<void>;
  close(): void;
}

/** A table of Tic-Tac-Toe, which both sides have. */
export interface DrawTable extends Table {
  /** Creates and joins a game, and leaves both players subscribed to it. */
  begin(): Promise<unknown>;
}

/** The nine moves of a drawn game of Tic-Tac-Toe, as squares counted from 0. */
export const draw = [0, 1, 2, 4, 3, 5, 7, 6, 8];

export const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));

/** Makes many things, a hundred at a time, so that no listen queue overflows. */
export async function inBatches<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) {
    made.push(...(await Promise.all(times(Math.min(100, count - made.length), (i) => make(made.length + i)))));
  }
  return made;
}

/** Fails if `work` is not done in time, so that a lost message cannot hang a run. */
export function within<T>(seconds: number, what: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${what} took more than ${seconds} s`)), seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const columns = {
  rate: "Moves/s",
  p50: "p50 ms",
  p99: "p99 ms",
  serverCost: "Server µs/move",
  generatorCost: "Generator µs/move",
  generatorShare: "Generator % of a core",
};
const keys = Object.keys(columns) as (keyof typeof columns)[];

export type Result = Record<keyof typeof columns, number>;

/** Keeps every table playing through a warm-up and a measured period, then closes them. */
export async function runLoad(servers: Server[], tables: Table[]): Promise<Result> {
  let latencies: number[] = [];
  let playing = true;
  const games = Promise.all(
    tables.map(async (table) => {
      while (playing) await table.play((milliseconds) => latencies.push(milliseconds));
    }),
  );
  async function mark() {
    const server = (await Promise.all(servers.map(cpuSeconds))).reduce((sum, seconds) => sum + seconds * 1e6, 0);
    const { user, system } = process.cpuUsage();
    const seen = latencies;
    latencies = [];
    return { server, generator: user + system, microseconds: performance.now() * 1000, seen };
  }
  await Promise.race([games, sleep(options.warmup * 1000)]);
  const start = await mark();
  await Promise.race([games, sleep((options.seconds ?? 10) * 1000)]);
  const end = await mark();
  playing = false;
  await within(60, "Finishing the last games", games);
  for (const table of tables) table.close();

  const moves = end.seen.length;
  const elapsed = end.microseconds - start.microseconds;
  return {
    rate: (moves / elapsed) * 1e6,
    p50: median(end.seen),
    p99: percentile(end.seen, 0.99),
    serverCost: (end.server - start.server) / moves,
    generatorCost: (end.generator - start.generator) / moves,
    generatorShare: ((end.generator - start.generator) / elapsed) * 100,
  };
}

export interface Side {
  name: string;
  round(): Promise<Result>;
}

/** Runs the sides in turn, in reverse every other round, and prints their medians and the first's ratios. */
export async function compare(sides: Side[]): Promise<void> {
  const runs = sides.map((side) => ({ ...side, results: [] as Result[] }));
  for (let round = 1; round <= options.rounds; round++) {
    for (const run of round % 2 === 1 ? runs : runs.toReversed()) {
      const result = await run.round();
      run.results.push(result);
      progress(`Round ${round}, ${run.name}: ${result.rate.toFixed(0)} moves/s, p99 ${result.p99.toFixed(1)} ms`);
    }
  }
  const medians = runs.map(({ name, results }) => ({
    name,
    values: keys.map((key) => median(results.map((result) => result[key]))),
  }));
  const rows = medians.map(({ name, values }): Row => [name, ...values]);
  const [first, ...others] = medians;
  for (const { name, values } of others) {
    rows.push([`${first?.name} ÷ ${name}`, ...values.map((base, i) => ratio(first?.values[i] ?? Number.NaN, base))]);
  }
  printTable([`Median of ${options.rounds}`, ...Object.values(columns)], rows);
}
