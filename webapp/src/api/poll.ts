import { sessionAtRest } from "./session.ts";
import { onSight } from "./sight.ts";
import { connection } from "./socket.ts";

const everyMs = { inSight: 4000, hidden: 30_000 };
// A socket also closes when a password changes. Asking with the old cookie would clear the new one.
const settleMs = 1000;

interface Options {
  /** Saves the first request. */
  justAsked?: boolean;
  /** For a subscription that has ended, which a live socket does not help. */
  always?: boolean;
}

/** Stands in for a subscription while there is no socket, as behind a proxy that lets none through. */
export function pollWhileCutOff(poll: () => Promise<void>, { justAsked, always }: Options = {}): () => void {
  let { status } = connection.get();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let active = true;

  function askIn(ms: number) {
    clearTimeout(timer);
    if (status !== "live" || always) timer = setTimeout(askNow, ms);
  }

  async function askNow() {
    if (status === "lost") await sessionAtRest();
    if (active) await poll().catch(() => {});
    if (active) askIn(document.hidden ? everyMs.hidden : everyMs.inSight);
  }

  const settle = () => askIn(status === "lost" ? settleMs : 0);
  const unsubscribe = connection.subscribe(() => {
    if (connection.get().status === status) return;
    ({ status } = connection.get());
    settle();
  });
  const unwatch = onSight(settle);
  if (justAsked) askIn(everyMs.inSight);
  else settle();

  return () => {
    active = false;
    clearTimeout(timer);
    unsubscribe();
    unwatch();
  };
}
