import { hasCode, isTransient } from "./errors.ts";
import type { ErrorCode } from "./graphql.ts";

/** Milliseconds to wait after this many failures in a row. The jitter spreads a class's reconnections out. */
export function backoff(failures: number): number {
  return Math.min(300 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}

export function pause(failures: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, backoff(failures)));
}

/** Repeats a request that is safe to repeat, until it is answered or `goOn` says to stop. */
export async function persist<T>(request: () => Promise<T>, goOn: (failures: number) => boolean): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!isTransient(error) || !goOn(failures + 1)) throw error;
      await pause(failures);
    }
  }
}

/**
 * Tries a request a few times, for someone who is waiting on a button. Where only the reply was lost, a
 * repeat may be refused because the first try took effect: `ifRepeatRefused` then has the last word.
 */
export async function insist<T>(
  request: () => Promise<T>,
  ifRepeatRefused?: (refusal: unknown) => Promise<T>,
): Promise<T> {
  let repeated = false;
  try {
    return await persist(request, (failures) => {
      repeated = true;
      return failures < 3;
    });
  } catch (error) {
    if (!repeated || isTransient(error) || !ifRepeatRefused) throw error;
    return ifRepeatRefused(error);
  }
}

/** Insists on a request that removes something. A repeat that is refused with one of `gone` has found it done. */
export async function insistOnRemoval(request: () => Promise<unknown>, ...gone: ErrorCode[]): Promise<void> {
  await insist(request, async (refusal) => {
    if (!hasCode(refusal, ...gone)) throw refusal;
  });
}

/** crypto.randomUUID would not do: it is missing on plain HTTP, which is how a home network is served. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
