import { availableParallelism, cpus } from "node:os";
import { measureMoves } from "./measures/moves.ts";
import { options, optionsHelp, refuse } from "./options.ts";

const measures = new Map<string, [about: string, run: () => Promise<void>]>([
  ["moves", ["Tic-Tac-Toe at 64 tables, against boardgame.io (the default)", measureMoves]],
]);

if (options.help) {
  const list = [...measures].map(([name, [about]]) => `  ${name.padEnd(16)}${about}`).join("\n");
  console.log(`Usage: npm run bench -- [MEASURE] [OPTIONS]\n\n${list}\n\n${optionsHelp}`);
  process.exit(0);
}

const [, run] = measures.get(options.measure) ?? refuse(`there is no measure named ${options.measure}`);
console.log(`${options.measure}: ${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
try {
  await run();
  process.exit(0);
} catch (error) {
  console.error("bench:", error instanceof Error ? error.message : error, (error as Error).cause ?? "");
  process.exit(1);
}
