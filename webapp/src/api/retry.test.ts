import { CombinedError } from "urql";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { persist } from "./retry.ts";

const offline = new CombinedError({ networkError: new Error("offline") });
const refusal = (code: string) => new CombinedError({ graphQLErrors: [{ message: "no", extensions: { code } }] });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function outcome(errors: Error[], limit: number) {
  const request = vi.fn(async () => "answered");
  for (const error of errors) request.mockRejectedValueOnce(error);
  const result = persist(request, (failures) => failures < limit).catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  return { result: await result, attempts: request.mock.calls.length };
}

test("a lost connection and an unavailable store are tried again", async () => {
  expect(await outcome([offline, refusal("UNAVAILABLE")], 9)).toEqual({ result: "answered", attempts: 3 });
});

test("a refusal is final", async () => {
  const stale = refusal("STALE_VERSION");
  expect(await outcome([stale], 9)).toEqual({ result: stale, attempts: 1 });
});

test("the caller decides when to give up", async () => {
  expect(await outcome([offline, offline, offline], 2)).toEqual({ result: offline, attempts: 2 });
});
