import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { dismiss } from "./device.ts";

const LookAtGame = graphql(
  "mutation LookAtGame($gameId: ID!, $looking: Boolean!) { lookAtGame(gameId: $gameId, looking: $looking) }",
);

const repeatMs = 20_000;
/** A page that nobody has touched for this long has been left on a desk, and must not silence a phone. */
const idleMs = 5 * 60_000;

/** Tells the server while a game is in sight, so that no device is alerted to it. It returns how to stop. */
export function lookAt(gameId: string): () => void {
  const stopped = new AbortController();
  let touchedAt = Date.now();
  let looking = false;

  function report(inSight: boolean) {
    if (inSight) dismiss(gameId);
    const wasLooking = looking;
    looking = inSight && Date.now() - touchedAt < idleMs;
    // An idle page just falls silent, since it cannot say that anybody has seen the game until now.
    if (!looking && (inSight || !wasLooking)) return;
    // The request has to outlive a page that is closing. If it is lost, the look runs out.
    const lasting: typeof fetch = (input, init) => fetch(input, { ...init, keepalive: true });
    send(LookAtGame, { gameId, looking }, { fetch: lasting, expectsRejection: true }).catch(() => {});
  }

  function touch() {
    touchedAt = Date.now();
    if (looking === document.hidden) report(!document.hidden);
  }

  for (const type of ["visibilitychange", "pointerdown", "pointermove", "keydown"]) {
    document.addEventListener(type, touch, { signal: stopped.signal, capture: true });
  }
  const repeating = setInterval(() => report(!document.hidden), repeatMs);
  report(!document.hidden);
  return () => {
    stopped.abort();
    clearInterval(repeating);
    report(false);
  };
}
