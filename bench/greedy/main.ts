// Runs the loads of `fairness` in a process of their own, so that they hold up no bystander's timer.
// It says "ready", and then answers "start" with "started" and "stop" with the tallies so far.
import { getPriority, setPriority } from "node:os";
import { times } from "../load.ts";
import { prepareLoads } from "./loads.ts";

export interface Tally {
  name: string;
  innocent: boolean;
  outcomes: Record<string, number>;
}

const loads = (await prepareLoads(process.env.FAIRNESS_URL ?? "")).map((load) => ({
  ...load,
  outcomes: {} as Tally["outcomes"],
}));
// These clients stand for other machines, which would take no time from the server's cores.
setPriority(Math.min(19, getPriority() + 10));

let running = false;
let loops: Promise<void>[] = [];

async function loop({ once, outcomes }: (typeof loads)[number]) {
  while (running) {
    const { outcome } = await once();
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
}

process.on("disconnect", () => process.exit());
process.on("message", async (command) => {
  running = command === "start";
  if (running) {
    loops = loads.flatMap((load) => times(load.loops, () => loop(load)));
    process.send?.("started");
  } else {
    await Promise.all(loops);
    process.send?.(loads.map(({ name, innocent = false, outcomes }): Tally => ({ name, innocent, outcomes })));
  }
});
process.send?.("ready");
