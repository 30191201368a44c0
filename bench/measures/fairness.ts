import { fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Tally } from "../greedy/main.ts";
import { inBatches, runLoad, within } from "../load.ts";
import { parlorTable } from "../parlor/tictactoe.ts";
import { figure, printTable, progress } from "../report.ts";
import { compare } from "../rounds.ts";
import { atExit } from "../scratch.ts";
import { startCappedParlor } from "../server.ts";

const capBytes = 512e6;
const mostSlowdown = 5;
// Few and slow enough that the bystanders stay within the rate limit of their one address.
const bystanderTables = 6;
const thinkMilliseconds = 50;

const columns = { p99: "p99 ms", p50: "p50 ms", rate: "Bystanders' moves/s" };

function startGreedyClients(url: string) {
  const child = fork(new URL("../greedy/main.ts", import.meta.url), { env: { ...process.env, FAIRNESS_URL: url } });
  atExit(() => child.kill("SIGKILL"));
  const ended = once(child, "exit").then(() => Promise.reject(new Error("The greedy clients lost the server")));
  async function answer<T>(command?: "start" | "stop"): Promise<T> {
    if (command) child.send(command);
    const [message] = await within(180, "The greedy clients", Promise.race([once(child, "message"), ended]));
    return message as T;
  }
  return answer;
}

export async function measureFairness(): Promise<void> {
  if (spawnSync("prlimit", ["--version"]).error) throw new Error("fairness needs Linux, and prlimit from util-linux");
  const server = await startCappedParlor(capBytes);
  const greedy = startGreedyClients(server.url);
  progress("Storing the greedy clients' games");
  await greedy();

  const think = () => sleep(Math.random() * 2 * thinkMilliseconds);
  const idle = async () =>
    runLoad([server], await inBatches(bystanderTables, () => parlorTable(server.url, { think })));
  let tallies: Tally[] = [];
  async function loaded() {
    await greedy("start");
    const result = await idle();
    tallies = await greedy("stop");
    return result;
  }
  const [under, without] = await compare(columns, [
    { name: "Under all loads", round: loaded },
    { name: "Idle", round: idle },
  ]);
  const peak = Number(readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) * 1024;
  await server.stop();

  const listed = ({ outcomes }: Tally) => Object.entries(outcomes).map(([name, count]) => `${figure(count)} ${name}`);
  printTable(
    ["Load", "Answers"],
    tallies.map((tally) => [tally.name, listed(tally).join("; ")]),
  );
  console.log(`\nPeak resident memory: ${figure(peak / 1e6)} MB, under a cap of ${figure(capBytes / 1e6)} MB`);

  const wronged = tallies.find(({ innocent, outcomes }) => innocent && Object.keys(outcomes).join() !== "ok");
  if (wronged) throw new Error(`Fair use was refused: ${wronged.name}`);
  if (!(peak <= capBytes)) throw new Error("The server held more than its cap");
  if (!(under && without && under.p99 <= mostSlowdown * without.p99)) {
    throw new Error(`The bystanders' p99 is more than ${mostSlowdown} times its idle figure`);
  }
}
