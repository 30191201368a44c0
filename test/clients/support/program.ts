import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The path of a file of the repository. */
export const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Runs a program at the repository's root, for no longer than the calling test. */
export function run(command: string, args: string[], env: Record<string, string> = {}, input = "") {
  // In a process group of its own, so that a signal reaches its children too.
  const child = spawn(command, args, { cwd: inRepository(""), env: { ...process.env, ...env }, detached: true });
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  const program = {
    /** Standard output and standard error so far. */
    output: "",
    running: true,
    exitCode: once(child, "close").then(([code]) => {
      program.running = false;
      return code as number | null;
    }),
    async stop() {
      if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGINT");
      await program.exitCode;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      program.output += text;
    });
  }
  onTestFinished(program.stop);
  return program;
}
