import { compareWithPeer } from "../contenders.ts";
import { inBatches, loadColumns, runLoad } from "../load.ts";
import { options } from "../options.ts";

export function measureMoves(): Promise<void> {
  return compareWithPeer(loadColumns, async (server, newTable) =>
    runLoad([server], await inBatches(options.count ?? 64, newTable)),
  );
}
