import { chosenDatabases } from "../database.ts";
import { options, refuse } from "../options.ts";
import { Client } from "../parlor/client.ts";
import { listGames, listPeople } from "../parlor/lists.ts";
import { figure, printTable, progress, type Row } from "../report.ts";
import { countStored, seedOlder } from "../seed/seed.ts";
import { startParlor } from "../server.ts";

export async function measureUpgrade(): Promise<void> {
  const older = options.baseline ?? refuse("upgrade needs --baseline");
  const count = options.count ?? 1_000_000;
  const rows: Row[] = [];
  for (const [dialect, newDatabase] of chosenDatabases) {
    progress(`Seeding ${figure(count)} games in ${dialect}...`);
    const database = await newDatabase();
    const token = await seedOlder(older, database, { games: count, gamesPerScore: 10 });
    const before = await countStored(database);
    const started = performance.now();
    const server = await startParlor(database.location);
    rows.push([dialect, (performance.now() - started) / 1000]);

    const regular = await Client.connect(server.url, token);
    const games = await regular.request<{ nodes: unknown[] }>(listGames, { mine: true });
    const people = await regular.request<unknown[]>(listPeople);
    await server.stop();
    if (games.nodes.length === 0 || people.length === 0) throw new Error("A player lost their games or their people");
    const after = await countStored(database);
    if (`${after}` !== `${before}`) throw new Error(`${before} games and scores became ${after}`);
  }
  printTable([`${figure(count)} games`, "Seconds until ready"], rows);
}
