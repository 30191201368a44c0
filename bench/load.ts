import { setTimeout as sleep } from "node:timers/promises";
import { options } from "./options.ts";
import { median, percentile } from "./report.ts";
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
  connected(): boolean;
}

/** The nine moves of a drawn game of Tic-Tac-Toe, as squares counted from 0. */
export const draw = [0, 1, 2, 4, 3, 5, 7, 6, 8];

export const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));

export const pick = <T>(choices: readonly T[]) => choices[Math.floor(Math.random() * choices.length)] as T;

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

export const loadColumns = {
  rate: "Moves/s",
  p50: "p50 ms",
  p99: "p99 ms",
  serverCost: "Server µs/move",
  generatorCost: "Generator µs/move",
  generatorShare: "Generator % of a core",
};

export type LoadResult = Record<keyof typeof loadColumns, number>;

/** Keeps every table playing through a warm-up and a measured period, then closes them. */
export async function runLoad(servers: Server[], tables: Table[]): Promise<LoadResult> {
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
