// The scripts here are plain JavaScript because they run before anything is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../", import.meta.url));

/** @typedef {{ version: string, optional?: boolean }} Package */

/** @type {(path: string) => Package & { packages: Record<string, Package> }} Reads a package.json or a lock file. */
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`parlor: ${message}`);
  process.exit(1);
}

/**
 * Runs a command in the checkout and ends the script if it fails. Its output goes to stderr.
 * @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} options
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) fail(`\`${[command, ...args].join(" ")}\` failed${error ? `: ${error.message}` : "."}`);
}

/**
 * Returns what a command prints, or undefined if it is missing or fails.
 * @param {string} command @param {string[]} args
 */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string[]} args */
export function go(...args) {
  return output("go", args) ?? fail(`\`go ${args[0]}\` failed.`);
}
