import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** The path of a file that is removed after the calling test. */
export function scratchFile(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), "parlor-clients-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
