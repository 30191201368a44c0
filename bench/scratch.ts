import { mkdtempSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { options } from "./options.ts";

const undoing = new Set<() => void>();
process.on("exit", () => {
  for (const undo of [...undoing].reverse()) undo();
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** Runs `undo` when the benchmark ends, however it ends. The function returned runs it sooner. */
export function atExit(undo: () => void): () => void {
  undoing.add(undo);
  return () => {
    if (undoing.delete(undo)) undo();
  };
}

const tmpfsType = 0x01021994;

/** Makes a folder on a disk, which is removed at the end. */
export function scratchFolder(): string {
  if (statfsSync(options.dir).type === tmpfsType) {
    throw new Error(`${options.dir} is in memory, where fsync costs nothing. Name a folder on a disk with --dir.`);
  }
  const folder = mkdtempSync(join(options.dir, "parlor-bench-"));
  atExit(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchFile = () => join(scratchFolder(), "parlor.db");
