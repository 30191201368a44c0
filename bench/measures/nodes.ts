import { newPostgres } from "../database.ts";
import { inBatches, loadColumns, runLoad, times } from "../load.ts";
import { options } from "../options.ts";
import { parlorTable } from "../parlor/tictactoe.ts";
import { compare } from "../rounds.ts";
import { startParlor } from "../server.ts";

async function round(nodeCount: number) {
  const { location } = await newPostgres();
  const nodes = await Promise.all(times(nodeCount, () => startParlor(location)));
  const urlOf = (index: number) => nodes[index % nodeCount]?.url ?? "";
  // Opponents sit on different nodes, so that every move has to cross between them.
  const tables = await inBatches(options.count ?? 64, (i) => parlorTable(urlOf(i), { secondUrl: urlOf(i + 1) }));
  const result = await runLoad(nodes, tables);
  await Promise.all(nodes.map((node) => node.stop()));
  return result;
}

export async function measureNodes(): Promise<void> {
  await compare(loadColumns, [
    { name: "Two nodes", round: () => round(2) },
    { name: "One node", round: () => round(1) },
  ]);
}
