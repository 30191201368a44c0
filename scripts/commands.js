// The scripts here are plain JavaScript because they run before anything is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../", import.meta.url));

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export function fail(message) {
  console.error(`parlor: ${message}`);
  process.exit(1);
}

/** Runs a command in the checkout and ends the script if it fails. Its output goes to stderr. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) fail(`\`${[command, ...args].join(" ")}\` failed${error ? `: ${error.message}` : "."}`);
}

/** Returns what a command prints, or undefined if it is missing or fails. */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.trim() : undefined;
}
