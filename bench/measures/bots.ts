import { setTimeout as sleep } from "node:timers/promises";
import { inBatches, runLoad } from "../load.ts";
import { options } from "../options.ts";
import { Client } from "../parlor/client.ts";
import { beginScrabble, pass } from "../parlor/scrabble.ts";
import { parlorTable } from "../parlor/tictactoe.ts";
import { compare } from "../rounds.ts";
import { startParlor } from "../server.ts";

const columns = { p50: "p50 ms", p99: "p99 ms", rate: "People's moves/s", botRate: "Computer turns/s" };

// Few and slow enough that people's moves do not queue behind each other.
const peopleTables = 16;
const thinkMilliseconds = 50;

async function round(botGames: number) {
  const server = await startParlor();
  const think = () => sleep(Math.random() * 2 * thinkMilliseconds);
  const tables = await inBatches(peopleTables, () => parlorTable(server.url, { think }));
  const passers = await inBatches(botGames, () => Client.guest(server.url));

  let botTurns = 0;
  const started = performance.now();
  // Passing costs the server next to nothing, and puts the computer straight back on turn.
  async function keepComputerBusy(player: Client): Promise<never> {
    for (;;) {
      const match = await beginScrabble([player], { opponents: ["HARD_BOT"] });
      await match.play(({ game }) => {
        if (game.state.turns.length > 0) botTurns++;
        return pass;
      });
    }
  }
  const result = await Promise.race([runLoad([server], tables), ...passers.map(keepComputerBusy)]);
  const botRate = (botTurns / (performance.now() - started)) * 1000;
  for (const player of passers) player.close();
  await server.stop();
  return { ...result, botRate };
}

export async function measureBots(): Promise<void> {
  const count = options.count ?? 200;
  await compare(columns, [
    { name: `${count} computer games`, round: () => round(count) },
    { name: "None", round: () => round(0) },
  ]);
}
