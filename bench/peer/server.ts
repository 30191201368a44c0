// boardgame.io in memory, serving the Tic-Tac-Toe of its tutorial.
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Game } from "boardgame.io";

// Its entry points are folders, which only require() resolves.
const require = createRequire(import.meta.url);
const { Server, Origins }: typeof import("boardgame.io/server") = require("boardgame.io/server");
const { INVALID_MOVE }: typeof import("boardgame.io/core") = require("boardgame.io/core");

const lines = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

const game: Game<{ cells: (string | null)[] }> = {
  name: "tic-tac-toe",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  // Parlor has no undo, so the peer is spared the cost of its own.
  disableUndo: true,
  moves: {
    mark({ G, playerID }, cell: number) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G, ctx }) {
    if (lines.some((line) => line.every((cell) => G.cells[cell] === ctx.currentPlayer))) {
      return { winner: ctx.currentPlayer };
    }
    if (!G.cells.includes(null)) return { draw: true };
  },
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
server.router.get("/metrics", (context) => {
  const { user, system } = process.cpuUsage();
  context.body = [
    `process_cpu_seconds_total ${(user + system) / 1e6}`,
    `process_resident_memory_bytes ${process.memoryUsage.rss()}`,
  ].join("\n");
});
// `port` goes straight to Node's listen(), which is the only way to keep the server on loopback.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } as unknown as number });
console.log(`boardgame.io is ready at http://127.0.0.1:${(appServer.address() as AddressInfo).port}/`);
