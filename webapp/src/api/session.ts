import type { ResultOf } from "gql.tada";
import { language } from "../language.ts";
import { createStore, useStore } from "../store.ts";
import { ask, privateServer, rejections, send } from "./client.ts";
import { syncClock } from "./clock.ts";
import { hasCode, isShutOut } from "./errors.ts";
import { graphql } from "./graphql.ts";
import { pause } from "./retry.ts";
import { onSight } from "./sight.ts";
import { connection, reopenSocket, startSocket } from "./socket.ts";

export const ViewerFields = graphql("fragment ViewerFields on Player { id name isGuest }");
export type Viewer = ResultOf<typeof ViewerFields>;

const Me = graphql("query Me { me { ...ViewerFields } }", [ViewerFields]);
const Refresh = graphql("mutation Refresh { refreshSession { expiresAt } }");
const SignInAsGuest = graphql(
  `mutation SignInAsGuest($name: String, $language: String, $invitation: String) {
    signInAsGuest(name: $name, language: $language, invitation: $invitation) { player { ...ViewerFields } }
  }`,
  [ViewerFields],
);

/** `ended` is a visitor whose session expired or was revoked, and who should be led to sign in. */
export const session = createStore<{ status: "unknown" | "known" | "ended"; viewer: Viewer | null }>({
  status: "unknown",
  viewer: null,
});

/** Counts the sessions begun or ended in this tab. A new password begins one for the same player. */
export const sessionChanges = createStore(0);

const renewEveryMs = 86_400_000;
const checkRenewalEveryMs = 600_000;
let renewedAt = Number.NEGATIVE_INFINITY;

const otherTabs = new BroadcastChannel("parlor.session");
// Until the visitor signs in or out here. After that, a late rejection is only an echo of their own doing.
let asArrived = true;
let lastTurn: Promise<unknown> = Promise.resolve();

export function useViewer(): Viewer | null {
  return useStore(session).viewer;
}

export async function startSession() {
  startSocket(() => recheck({ rejected: true }));
  rejections.subscribe(() => recheck({ rejected: true }));
  privateServer.subscribe(() => session.get().viewer && recheck());
  otherTabs.onmessage = () => recheck();
  connection.subscribe(() => connection.get().status === "live" && syncClock());
  // The server may have come back on another database, where the same cookies are somebody else's.
  connection.subscribe(() => connection.get().status === "live" && connection.get().recoveries > 0 && recheck());
  onSight(syncClock);
  await Promise.all([recheck(), syncClock()]);
  for (let failures = 0; session.get().status === "unknown"; failures++) {
    await pause(failures);
    await recheck();
  }
  // An installed app may stay open for longer than a session lasts, and asleep for most of that.
  setInterval(renewIfDue, checkRenewalEveryMs);
  onSight(renewIfDue);
  await renewIfDue();
}

/** Gives the session and its cookie a later expiry. The device's date is used because it runs on through sleep. */
function renewIfDue(): Promise<void> {
  return inTurn(async () => {
    if (!session.get().viewer || Math.abs(Date.now() - renewedAt) < renewEveryMs) return;
    await send(Refresh, {});
    renewedAt = Date.now();
  }).catch(() => {}); // The token has days left, and the next check tries again.
}

/** Runs a request that sets or clears the session's cookie, and returns who the visitor then is. */
export function changeSession(request: () => Promise<Viewer | null>): Promise<void> {
  return inTurn(async () => {
    adopt(await request());
    sessionChanges.set(sessionChanges.get() + 1);
    reopenSocket();
  });
}

/** Makes a guest of a visitor who is not signed in. Without a name, the server makes one up. */
export async function ensureViewer(name?: string): Promise<void> {
  if (session.get().viewer) return;
  await changeSession(() => knownOrNewGuest(name));
}

/** A request for `changeSession`. */
export async function knownOrNewGuest(name?: string, invitation?: string): Promise<Viewer> {
  // A new guest would take the place of one whom the server knows and this page has not heard of.
  const known = session.get().viewer ?? (await askWho());
  return known ?? (await send(SignInAsGuest, { name, language: language.get(), invitation })).signInAsGuest.player;
}

/** Asks whose the cookie is. A private server refuses where any other says "nobody". */
export async function askWho(context?: { expectsRejection: boolean }): Promise<Viewer | null> {
  try {
    const { me } = await ask(Me, {}, context);
    if (!me) privateServer.set(false);
    return me;
  } catch (error) {
    if (isShutOut(error)) return null;
    throw error;
  }
}

/** Records the viewer as the server has just described them, here and in other tabs. */
export function adopt(viewer: Viewer | null) {
  asArrived = false;
  session.set({ status: "known", viewer });
  otherTabs.postMessage("changed");
}

/** Asks who we are. After a rejection the cookie may be gone already, and then "nobody" means that it ended. */
export async function recheck({ rejected = false } = {}): Promise<void> {
  await inTurn(() => identify(rejected));
}

/**
 * Runs a request that the server would take from anyone, but only while the cookie is this player's.
 * It gives undefined if the cookie is someone else's, or if the server does not say whose it is.
 */
export function asPlayer<T>(playerId: string | null, request: () => Promise<T>): Promise<T | undefined> {
  return inTurn(async () => ((await identify(false))?.id === playerId ? request() : undefined));
}

/** Resolves once no change of session is under way. */
export function sessionAtRest(): Promise<void> {
  return inTurn(async () => {});
}

/** Returns the viewer only if the server has just named them. */
async function identify(rejected: boolean): Promise<Viewer | null> {
  const before = session.get();
  let me: Viewer | null = null;
  try {
    me = await askWho({ expectsRejection: true });
    const ended = !me && ((rejected && asArrived) || before.viewer !== null || before.status === "ended");
    session.set({ status: ended ? "ended" : "known", viewer: me });
  } catch (error) {
    if (hasCode(error, "UNAUTHENTICATED")) session.set({ status: "ended", viewer: null });
  }
  if (before.status !== "unknown" && session.get().viewer?.id !== before.viewer?.id) reopenSocket();
  return me;
}

// The reply to an old cookie clears the cookie, so asking who we are must not overlap a change of
// session. Web Locks extend that to other tabs, but exist only on HTTPS and localhost.
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(() => (navigator.locks ? navigator.locks.request("parlor.session", task) : task()));
  lastTurn = turn.catch(() => {});
  return turn;
}
