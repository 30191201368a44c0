import type { DrawTable } from "./load.ts";
import { options } from "./options.ts";
import { parlorTable } from "./parlor/tictactoe.ts";
import { peerTable } from "./peer/client.ts";
import { compare } from "./rounds.ts";
import { givenOrNewParlor, type Server, startPeer } from "./server.ts";

const parlor = { name: "Parlor", start: givenOrNewParlor, seat: parlorTable };
const peer = { name: "boardgame.io", start: startPeer, seat: peerTable };

/** Gives Parlor and boardgame.io the same work, with a new server for every round. */
export async function compareWithPeer<Key extends string>(
  columns: Record<Key, string>,
  work: (server: Server, newTable: () => Promise<DrawTable>) => Promise<Record<NoInfer<Key>, number>>,
): Promise<void> {
  const sides = (options.withPeer ? [parlor, peer] : [parlor]).map(({ name, start, seat }) => ({
    name,
    async round() {
      const server = await start();
      return work(server, () => seat(server.url)).finally(server.stop);
    },
  }));
  await compare(columns, sides);
}
