import { useEffect, useState } from "react";
import { createStore, useStore } from "../store.ts";
import { ask } from "./client.ts";
import { graphql } from "./graphql.ts";

const ServerTime = graphql("query ServerTime { serverTime }");

// The server's time at performance.now() = 0. That clock ignores the device's date, right or wrong.
const origin = createStore(Date.now() - performance.now());

/** The server's time, in milliseconds since 1970. The component is drawn again every `tickMs`. While `held`, it stands still. */
export function useServerNow(tickMs: number, held = false): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  const now = useStore(origin) + performance.now();
  const [heldAt, setHeldAt] = useState<number>();
  if (held !== (heldAt !== undefined)) setHeldAt(held ? now : undefined);
  return heldAt ?? now;
}

/** Sets the clock from the server. Repeat it after sleep, when performance.now() may have stood still. */
export async function syncClock(): Promise<void> {
  const sent = performance.now();
  try {
    const { serverTime } = await ask(ServerTime, {});
    origin.set(Date.parse(serverTime) - (sent + performance.now()) / 2);
  } catch {
    // The last setting stands until the connection is back.
  }
}

/** When a time of the server's was, on the scale of `performance.now()`. */
export function onPageClock(time: string): number {
  return Date.parse(time) - origin.get();
}
