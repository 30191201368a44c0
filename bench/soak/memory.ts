import { readFileSync } from "node:fs";

export const memoryColumns = ["RSS MB", "Files", "C", "Go", "Live heap", "Cached games"];

/** Splits a server's resident memory by owner. Only Linux tells what belongs to files, and so what is left for C. */
export function memoryOf(pid: number | undefined, metric: (name: string) => number): number[] {
  const status = process.platform === "linux" ? readFileSync(`/proc/${pid}/status`, "utf8") : "";
  const files = Number(status.match(/RssFile:\s+(\d+)/)?.[1]) * 1024;
  const resident = metric("process_resident_memory_bytes");
  const go = metric("go_memstats_sys_bytes") - metric("go_memstats_heap_released_bytes");
  const bytes = [resident, files, resident - files - go, go, metric("go_gc_heap_live_bytes")];
  return [...bytes.map((count) => count / 1e6), metric("parlor_cached_games")];
}
