import { setTimeout as sleep } from "node:timers/promises";
import { compareWithPeer } from "../contenders.ts";
import { inBatches, within } from "../load.ts";
import { options } from "../options.ts";
import { residentBytes } from "../server.ts";

const columns = { each: "KB/subscriber", before: "MB before", after: "MB after", subscribers: "Subscribers" };

/** Enough to have loaded and compiled everything that a subscriber needs. */
const warmupTables = 50;

export function measureSubscribers(): Promise<void> {
  const tableCount = Math.ceil((options.count ?? 10_000) / 2);
  return compareWithPeer(columns, async (server, newTable) => {
    async function seat(count: number) {
      const seating = inBatches(count, async () => {
        const table = await newTable();
        await table.begin();
        return table;
      });
      const tables = await within(300, "Connecting", seating);
      await sleep((options.seconds ?? 10) * 1000);
      return { tables, bytes: await residentBytes(server) };
    }
    const before = await seat(warmupTables);
    const after = await seat(tableCount);
    const tables = [...before.tables, ...after.tables];
    // A server that had dropped its subscribers would look frugal.
    if (!tables.every((table) => table.connected())) throw new Error("The server closed idle sockets");
    for (const table of tables) table.close();
    const subscribers = tableCount * 2;
    return {
      each: (after.bytes - before.bytes) / subscribers / 1e3,
      before: before.bytes / 1e6,
      after: after.bytes / 1e6,
      subscribers,
    };
  });
}
