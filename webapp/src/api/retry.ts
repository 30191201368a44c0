import { isTransient } from "./errors.ts";

/** Milliseconds to wait after this many failures in a row. The jitter spreads a class's reconnections out. */
export function backoff(failures: number): number {
  return Math.min(300 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}

/** Repeats a request that is safe to repeat, until it is answered or `goOn` says to stop. */
export async function persist<T>(request: () => Promise<T>, goOn: (failures: number) => boolean): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!isTransient(error) || !goOn(failures + 1)) throw error;
      await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
    }
  }
}

/** crypto.randomUUID would not do: it is missing on plain HTTP, which is how a home network is served. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
