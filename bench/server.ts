import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { options } from "./options.ts";
import { progress } from "./report.ts";
import { atExit, scratchFile } from "./scratch.ts";

/** A running server of either side. */
export interface Server {
  url: string;
  /** Unknown for the server of --url. */
  pid?: number;
  /** The warnings and errors it has logged. */
  complaints: string[];
  stop(): Promise<void>;
}

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const parlorBinary = process.env.PARLOR_BIN || pathOf("../bin/parlor");

// PARLOR_* settings in the caller's shell would change the defaults that are being measured.
const parlorEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("PARLOR_")));

const parlorFlags = (database: string) => ["--listen=127.0.0.1:0", `--database=${database}`];

export function startParlor(
  database = scratchFile(),
  { binary = parlorBinary, flags = [] as string[] } = {},
): Promise<Server> {
  return start(binary, [...parlorFlags(database), "--rate-limits=false", ...flags], parlorEnv);
}

/** Starts Parlor with its rate limits. The kernel refuses it any writable memory past the cap, which ends it. */
export function startCappedParlor(bytes: number): Promise<Server> {
  // The cap counts each thread's whole stack, used or not, and the usual size is 8 MB.
  const cap = [`--data=${bytes}`, "--stack=1048576"];
  return start("prlimit", [...cap, parlorBinary, ...parlorFlags(scratchFile())], parlorEnv);
}

/** The server of --url, which is left running, or else a new one. */
export async function givenOrNewParlor(): Promise<Server> {
  return options.url ? { url: options.url, complaints: [], stop: async () => {} } : startParlor();
}

export function startPeer(): Promise<Server> {
  const args = ["--import=tsx", pathOf("peer/server.ts")];
  return start(process.execPath, args, { ...process.env, NODE_ENV: "production" });
}

async function start(command: string, args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(command, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const kill = atExit(() => child.kill("SIGKILL"));
  const exited = once(child, "close");
  const complaints: string[] = [];
  createInterface(child.stderr).on("line", (line) => {
    if (line.includes('msg="upgrad')) progress(line);
    if (line.includes("level=INFO")) return;
    if (complaints.push(line) <= 20) console.error(line);
  });
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const address = line.match(/ready at (http:\S+)\//)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`${command} ended before it was ready`)), reject);
  });
  async function stop() {
    child.kill();
    const patience = setTimeout(kill, 15_000);
    await exited;
    clearTimeout(patience);
  }
  return { url, complaints, stop, pid: child.pid };
}

/** Reads /metrics, and returns a function that sums the samples of one name. */
export async function readMetrics(server: Server): Promise<(name: string) => number> {
  const lines = (await (await fetch(`${server.url}/metrics`)).text()).split("\n");
  return (name) => {
    const samples = lines.filter((line) => line.startsWith(`${name} `) || line.startsWith(`${name}{`));
    if (samples.length === 0) throw new Error(`${server.url}/metrics has no ${name}`);
    return samples.reduce((sum, line) => sum + Number(line.slice(line.lastIndexOf(" "))), 0);
  };
}

export const cpuSeconds = async (server: Server) => (await readMetrics(server))("process_cpu_seconds_total");

export const residentBytes = async (server: Server) => (await readMetrics(server))("process_resident_memory_bytes");
