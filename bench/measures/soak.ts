import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pick, times, within } from "../load.ts";
import { options } from "../options.ts";
import { Client, guestToken } from "../parlor/client.ts";
import { type PushService, startPushService } from "../parlor/push.ts";
import { printTable, progress, type Row } from "../report.ts";
import { scratchFile } from "../scratch.ts";
import { readMetrics, startParlor } from "../server.ts";
import { memoryColumns, memoryOf } from "../soak/memory.ts";
import { visits } from "../soak/visits.ts";

const samples = 10;

/** Half of the visitors have been here before, and `away` holds their tokens. One newcomer in four turns on alerts. */
async function visitOnce(url: string, push: PushService, away: string[]): Promise<void> {
  const present = new Map<string, Client>();
  const stay = new AbortController();
  async function arrive() {
    const known = Math.random() < 0.5 ? away.shift() : undefined;
    const token = known ?? (await guestToken(url));
    const client = await Client.connect(url, token);
    present.set(token, client);
    if (!known && Math.random() < 0.25) await push.subscribe(client);
    return client;
  }
  const visit = pick(visits);
  try {
    await within(180, visit.name, visit({ url, arrive, leaving: stay.signal }));
  } finally {
    stay.abort();
    for (const client of present.values()) client.close();
    away.push(...present.keys());
  }
}

export async function measureSoak(): Promise<void> {
  const seconds = options.seconds ?? 600;
  const database = scratchFile();
  const push = await startPushService();
  const server = await startParlor(database, { flags: [push.flag] });
  let [errors, open] = [0, true];
  const [work, memory]: [Row[], Row[]] = [[], []];
  const megabytes = (path: string) => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) / 1e6;
  async function sample(when: string) {
    const metric = await readMetrics(server);
    const moves = work.length === 0 ? 0 : metric("parlor_moves_total");
    const held = ["go_goroutines", "parlor_connections", "parlor_subscribers"].map(metric);
    const faults = errors + server.complaints.length;
    work.push([when, moves, push.received(), faults, ...held, megabytes(`${database}-wal`), megabytes(database)]);
    memory.push([when, ...memoryOf(server.pid, metric)]);
    progress(`${when}: ${moves} moves, ${faults} errors`);
  }

  await sample("Before");
  const away: string[] = [];
  const visitors = times(options.count ?? 64, async () => {
    while (open) {
      await visitOnce(server.url, push, away).catch(async (error) => {
        if (++errors <= 20) progress(String(error));
        await sleep(1000);
      });
    }
  });
  for (let taken = 1; taken <= samples; taken++) {
    await sleep((seconds / samples) * 1000);
    await sample(`${(seconds * taken) / samples} s`);
  }
  open = false;
  await Promise.all(visitors);
  // Longer than fetch() keeps an idle connection, so that what remains is the server's own.
  await sleep(6000);
  await sample("All gone");
  await server.stop();

  const held = ["Goroutines", "Sockets", "Subscriptions"];
  printTable(["When", "Moves", "Alerts", "Errors", ...held, "WAL MB", "Database MB"], work);
  printTable(["When", ...memoryColumns], memory);
  if (errors + server.complaints.length > 0) throw new Error("The soak met errors");
}
