import { connection } from "../api/socket.ts";

const pollEveryMs = 4000;

/** Stands in for a subscription while there is no socket, as behind a proxy that lets none through. */
export function pollWhileCutOff(poll: () => Promise<void>): () => void {
  const tryOnce = () => poll().catch(() => {});
  // A socket also closes when another tab changes the password, so its new cookie gets a round to arrive.
  let wasCutOff = connection.get().status !== "live";
  if (connection.get().status === "connecting") tryOnce();
  const timer = setInterval(() => {
    const isCutOff = connection.get().status !== "live";
    if (isCutOff && wasCutOff && !document.hidden) tryOnce();
    wasCutOff = isCutOff;
  }, pollEveryMs);
  return () => clearInterval(timer);
}
