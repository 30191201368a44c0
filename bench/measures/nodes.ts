import { type Database, newPostgres, newSqlite } from "../database.ts";
import { inBatches, loadColumns, runLoad, times } from "../load.ts";
import { options } from "../options.ts";
import { parlorTable } from "../parlor/tictactoe.ts";
import { compare } from "../rounds.ts";
import { startParlor } from "../server.ts";

async function round(nodeCount: number, newDatabase: () => Promise<Database>) {
  const { location } = await newDatabase();
  const nodes = await Promise.all(times(nodeCount, () => startParlor(location)));
  const urlOf = (index: number) => nodes[index % nodeCount]?.url ?? "";
  // Opponents sit on different nodes, so that every move has to cross between them.
  const tables = await inBatches(options.count ?? 64, (i) => parlorTable(urlOf(i), { secondUrl: urlOf(i + 1) }));
  const result = await runLoad(nodes, tables);
  await Promise.all(nodes.map((node) => node.stop()));
  return result;
}

export async function measureNodes(): Promise<void> {
  const two = { name: "Two nodes", round: () => round(2, newPostgres) };
  const one = { name: "One node", round: () => round(1, newPostgres) };
  const sqlite = { name: "SQLite", round: () => round(1, newSqlite) };
  await compare(
    loadColumns,
    [two, one, sqlite],
    [
      [two.name, one.name],
      [one.name, sqlite.name],
    ],
  );
}
