import { compare, inBatches, runLoad, type Side, type Table } from "../load.ts";
import { options } from "../options.ts";
import { parlorTable } from "../parlor/tictactoe.ts";
import { peerTable } from "../peer/client.ts";
import { givenOrNewParlor, type Server, startPeer } from "../server.ts";

/** A side that gets a new server for each round. */
export function side(name: string, start: () => Promise<Server>, seat: (url: string) => Promise<Table>): Side {
  return {
    name,
    async round() {
      const server = await start();
      const result = await runLoad([server], await inBatches(options.count ?? 64, () => seat(server.url)));
      await server.stop();
      return result;
    },
  };
}

export function measureMoves(): Promise<void> {
  const parlor = side("Parlor", givenOrNewParlor, parlorTable);
  return compare(options.withPeer ? [parlor, side("boardgame.io", startPeer, peerTable)] : [parlor]);
}
