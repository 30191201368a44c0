import type { DrawTable } from "./load.ts";
import { options } from "./options.ts";
import { startPushService } from "./parlor/push.ts";
import { parlorTable } from "./parlor/tictactoe.ts";
import { peerTable } from "./peer/client.ts";
import { progress } from "./report.ts";
import { compare, type Pair } from "./rounds.ts";
import { givenOrNewParlor, type Server, startParlor, startPeer } from "./server.ts";

interface Contender {
  name: string;
  start(): Promise<Server>;
  seat(url: string): Promise<DrawTable>;
}

const parlor: Contender = { name: "Parlor", start: givenOrNewParlor, seat: parlorTable };
const baseline: Contender = {
  name: "Baseline",
  start: () => startParlor(undefined, { binary: options.baseline }),
  seat: parlorTable,
};
const peer: Contender = { name: "boardgame.io", start: startPeer, seat: peerTable };

async function withFeatures(): Promise<Contender> {
  const push = await startPushService();
  return {
    name: "With features",
    async start() {
      const [server, before] = [await startParlor(undefined, { flags: [push.flag] }), push.received()];
      return { ...server, stop: () => server.stop().then(() => progress(`${push.received() - before} alerts came`)) };
    },
    seat: (url) => parlorTable(url, { features: push }),
  };
}

/** Gives Parlor and its rivals the same work, with a new server for every round. */
export async function compareWithPeer<Key extends string>(
  columns: Record<Key, string>,
  work: (server: Server, newTable: () => Promise<DrawTable>) => Promise<Record<NoInfer<Key>, number>>,
): Promise<void> {
  const ours = options.features ? [parlor, await withFeatures()] : [parlor];
  const rivals = [...(options.baseline ? [baseline] : []), ...(options.withPeer ? [peer] : [])];
  const sides = [...ours, ...rivals].map(({ name, start, seat }) => ({
    name,
    async round() {
      const server = await start();
      return work(server, () => seat(server.url)).finally(server.stop);
    },
  }));
  await compare(
    columns,
    sides,
    ours.flatMap(({ name }) => rivals.map((rival): Pair => [name, rival.name])),
  );
}
