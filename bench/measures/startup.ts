import { setTimeout as sleep } from "node:timers/promises";
import { within } from "../load.ts";
import { options } from "../options.ts";
import { Client } from "../parlor/client.ts";
import { beginScrabble, highestScoringPlay } from "../parlor/scrabble.ts";
import { compare } from "../rounds.ts";
import { scratchFile } from "../scratch.ts";
import { residentBytes, startParlor } from "../server.ts";

const columns = {
  first: "ms to ready, new file",
  again: "ms to ready, restart",
  idle: "Idle MB",
  used: "Idle MB after a Scrabble game",
  solver: "ms to the computer's first play",
};

/** Timed from before the process exists until /readyz answers. */
async function timeStart(database: string, binary?: string) {
  const started = performance.now();
  const server = await startParlor(database, { binary });
  const { status } = await fetch(`${server.url}/readyz`);
  if (status !== 200) throw new Error(`/readyz answered ${status}`);
  return { server, started, ready: performance.now() - started };
}

async function round(binary?: string) {
  const database = scratchFile();
  const settle = () => sleep((options.seconds ?? 5) * 1000);
  const first = await timeStart(database, binary);
  await settle();
  const idle = await residentBytes(first.server);
  await first.server.stop();

  const again = await timeStart(database, binary);
  const match = await beginScrabble([await Client.guest(again.server.url)], { opponents: ["MEDIUM_BOT"] });
  let solver = 0;
  await match.play(() => {
    // Whoever opened, a person who is on turn with a line in the log has seen the computer play.
    if (match.game.state.turns.length > 0) solver ||= performance.now() - again.started;
    return highestScoringPlay(match);
  });
  await settle();
  const used = await residentBytes(again.server);
  await again.server.stop();
  return { first: first.ready, again: again.ready, idle: idle / 1e6, used: used / 1e6, solver };
}

export async function measureStartup(): Promise<void> {
  const builds: { name: string; binary?: string }[] = [{ name: "Parlor" }];
  if (options.baseline) builds.push({ name: "Baseline", binary: options.baseline });
  // These starts are not counted: they read the binaries into the page cache, and make Node load fetch().
  for (const { binary } of builds) await (await timeStart(scratchFile(), binary)).server.stop();
  const patience = 120 + 2 * (options.seconds ?? 0);
  await compare(
    columns,
    builds.map(({ name, binary }) => ({ name, round: () => within(patience, "A round", round(binary)) })),
  );
}
