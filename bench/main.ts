import { availableParallelism, cpus } from "node:os";
import { measureBots } from "./measures/bots.ts";
import { measureBytes } from "./measures/bytes.ts";
import { measureFairness } from "./measures/fairness.ts";
import { measureMoves } from "./measures/moves.ts";
import { measureNodes } from "./measures/nodes.ts";
import { measureScale } from "./measures/scale.ts";
import { measureScrabble } from "./measures/scrabble.ts";
import { measureSoak } from "./measures/soak.ts";
import { measureSpectators } from "./measures/spectators.ts";
import { measureStartup } from "./measures/startup.ts";
import { measureSubscribers } from "./measures/subscribers.ts";
import { measureUpgrade } from "./measures/upgrade.ts";
import { options, optionsHelp, refuse } from "./options.ts";

const measures = new Map<string, [about: string, run: () => Promise<void>]>([
  ["moves", ["Tic-Tac-Toe at 64 tables, against boardgame.io (the default)", measureMoves]],
  ["subscribers", ["memory for each of 10,000 idle subscribers, against boardgame.io", measureSubscribers]],
  ["spectators", ["a game of Scrabble shown to 500 spectators, with its log and without", measureSpectators]],
  ["scale", ["lists, scores and a move with 1,000,000 games stored, against 10,000", measureScale]],
  ["upgrade", ["the first start on 1,000,000 games that --baseline stored", measureUpgrade]],
  ["startup", ["start to ready, and idle memory", measureStartup]],
  ["soak", ["ten minutes of mixed play by 64 parties who come and go", measureSoak]],
  ["scrabble", ["Scrabble moves at 64 tables", measureScrabble]],
  ["bots", ["people's moves with and without 200 games against the computer", measureBots]],
  ["fairness", ["people's moves beside greedy clients, on a server with 512 MB", measureFairness]],
  ["nodes", ["Tic-Tac-Toe at 64 tables on two nodes of PostgreSQL, on one, and on SQLite", measureNodes]],
  ["bytes", ["what a phone receives in a whole game of Scrabble", measureBytes]],
]);

if (options.help) {
  const list = [...measures].map(([name, [about]]) => `  ${name.padEnd(16)}${about}`).join("\n");
  console.log(`Usage: npm run bench -- [MEASURE] [OPTIONS]\n\n${list}\n\n${optionsHelp}`);
  process.exit(0);
}

if (options.url && !["moves", "spectators", "scrabble"].includes(options.measure)) {
  refuse("--url works only with moves, spectators and scrabble");
}
if (options.features && options.measure !== "moves") refuse("--features works only with moves");
const [, run] = measures.get(options.measure) ?? refuse(`there is no measure named ${options.measure}`);
console.log(`${options.measure}: ${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
try {
  await run();
  process.exit(0);
} catch (error) {
  console.error("bench:", error instanceof Error ? error.message : error, (error as Error).cause ?? "");
  process.exit(1);
}
