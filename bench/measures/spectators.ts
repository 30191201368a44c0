import { draw, inBatches, within } from "../load.ts";
import { options } from "../options.ts";
import { Client } from "../parlor/client.ts";
import type { Game } from "../parlor/match.ts";
import { beginTicTacToe, mark, watchTicTacToe } from "../parlor/tictactoe.ts";
import { median } from "../report.ts";
import { compare } from "../rounds.ts";
import { givenOrNewParlor, readMetrics } from "../server.ts";

const columns = {
  last: "ms to the last spectator",
  opponent: "ms to the opponent",
  moveLoads: "Game loads/move",
  joinLoads: "Game loads as they all joined",
  cost: "Server µs/delivery",
};

export async function measureSpectators(): Promise<void> {
  const count = options.count ?? 1000;
  const server = await givenOrNewParlor();
  const players = await Promise.all([Client.guest(server.url), Client.guest(server.url)]);
  const spectators = await inBatches(count, () => Client.connect(server.url));

  async function watchOneGame() {
    const match = await beginTicTacToe(players);
    const alone = await readMetrics(server);
    const watches = spectators.map((client) => client.subscribe<Game<unknown>>(watchTicTacToe, { id: match.game.id }));
    const allSee = () => Promise.all(watches.map(({ latest }) => latest.until((g) => g.version >= match.game.version)));
    await allSee();
    const before = await readMetrics(server);
    const [opponent, last]: [number[], number[]] = [[], []];
    for (const square of draw) {
      const sent = performance.now();
      opponent.push(await match.move(mark(square)));
      await allSee();
      last.push(performance.now() - sent);
    }
    const after = await readMetrics(server);
    match.leave();
    for (const { stop } of watches) stop();
    const perMove = (name: string) => (after(name) - before(name)) / draw.length;
    return {
      last: median(last),
      opponent: median(opponent),
      moveLoads: perMove("parlor_game_loads_total"),
      joinLoads: before("parlor_game_loads_total") - alone("parlor_game_loads_total"),
      cost: (perMove("process_cpu_seconds_total") * 1e6) / count,
    };
  }

  const round = () => within(120, "A game", watchOneGame());
  await round(); // The warm-up.
  await compare(columns, [{ name: `${count} spectators`, round }]);
}
