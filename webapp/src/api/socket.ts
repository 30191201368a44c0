import { type Client, CloseCode, createClient, type FormattedExecutionResult, type SubscribePayload } from "graphql-ws";
import { addressOf } from "../addresses.ts";
import { createStore } from "../store.ts";
import { backoff } from "./retry.ts";
import { onSight } from "./sight.ts";

const pingEveryMs = 10_000;
const answerWithinMs = 5000;
const connectWithinMs = 10_000;
// A server that accepts sockets and drops them is failing too, so only one that lasts resets the backoff.
const steadyAfterMs = 10_000;
const passingRefusals: unknown[] = ["UNAVAILABLE", "RATE_LIMITED", "INTERNAL"];

/** `recoveries` counts the times that the server was heard again after a gap, after which lists must be read again. */
export const connection = createStore<{ status: "connecting" | "live" | "lost"; recoveries: number }>({
  status: "connecting",
  recoveries: 0,
});

interface Sink {
  next(result: FormattedExecutionResult<Record<string, unknown>, unknown>): void;
  complete(): void;
}

interface Subscription {
  payload: SubscribePayload;
  sink: Sink;
  stop?: () => void;
}

// Subscriptions outlive sockets. Each socket has a graphql-ws client of its own, because a client's
// retries give up on some close codes and cannot be hurried when a phone wakes or the session changes.
const subscriptions = new Set<Subscription>();
let current: { client: Client; socket?: WebSocket; since?: number } | undefined;
let failures = 0;
// A socket can outlast a short time offline, in which every request failed.
let wasOffline = false;
let reopenTimer: ReturnType<typeof setTimeout> | undefined;
let silenceTimer: ReturnType<typeof setTimeout> | undefined;
let checkSession: () => Promise<void>;

/** Keeps a socket open from now on. `onRefused` is awaited when the server turns the session away. */
export function startSocket(onRefused: () => Promise<void>) {
  checkSession = onRefused;
  const wake = () => (current ? ping() : reopenSocket());
  addEventListener("online", () => {
    wasOffline = true;
    wake();
  });
  addEventListener("offline", ping);
  onSight(wake);
  setInterval(ping, pingEveryMs);
  reopenSocket();
}

/** A socket keeps the identity it opened with, so a change of session needs a new one. */
export function reopenSocket() {
  close();
  const whileCurrent =
    <A>(listener: (argument: A) => void) =>
    (argument: A) => {
      if (current?.client === client) listener(argument);
    };
  const client = createClient({
    url: addressOf("/graphql").replace(/^http/, "ws"),
    connectionParams: { session: "cookie" },
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
    on: {
      connected: whileCurrent((socket) => connected(client, socket as WebSocket)),
      message: whileCurrent(heard),
      closed: whileCurrent((event) => lose((event as CloseEvent).code)),
      error: whileCurrent(() => lose()),
    },
  });
  current = { client };
  silenceTimer = setTimeout(lose, connectWithinMs);
}

/** Calls `listener` at each recovery, until the function that it returns is called. */
export function onRecovery(listener: () => void): () => void {
  let seen = connection.get().recoveries;
  return connection.subscribe(() => {
    const before = seen;
    seen = connection.get().recoveries;
    if (seen !== before) listener();
  });
}

export function subscribe(payload: SubscribePayload, sink: Sink): () => void {
  const subscription: Subscription = { payload, sink };
  subscriptions.add(subscription);
  if (current?.socket) attach(current.client, subscription);
  return () => {
    subscriptions.delete(subscription);
    subscription.stop?.();
  };
}

function connected(client: Client, socket: WebSocket) {
  current = { client, socket, since: performance.now() };
  for (const subscription of subscriptions) attach(client, subscription);
  goLive();
}

function goLive() {
  const { status, recoveries } = connection.get();
  const recovered = status === "lost" || wasOffline;
  wasOffline = false;
  connection.set({ status: "live", recoveries: recoveries + (recovered ? 1 : 0) });
}

function attach(client: Client, subscription: Subscription) {
  const wanted = () => current?.client === client && subscriptions.has(subscription);
  let refusedForNow = false;
  const again = () => setTimeout(() => wanted() && attach(client, subscription), backoff(3));
  subscription.stop = client.subscribe(subscription.payload, {
    next(result) {
      refusedForNow = passingRefusals.includes(result.errors?.[0]?.extensions?.code);
      if (wanted()) subscription.sink.next(result);
    },
    error: again,
    complete() {
      if (refusedForNow) again();
      else if (wanted()) subscription.sink.complete();
    },
  });
}

/** Only an unanswered ping reveals a connection that died without closing. */
function ping() {
  if (!current?.socket) return;
  current.socket.send(JSON.stringify({ type: "ping" }));
  silenceTimer ??= setTimeout(lose, answerWithinMs);
}

function heard() {
  stopWaiting();
  if (wasOffline && current?.socket) goLive();
}

function stopWaiting() {
  clearTimeout(silenceTimer);
  silenceTimer = undefined;
}

async function lose(code?: number) {
  if (current?.since !== undefined && performance.now() - current.since >= steadyAfterMs) failures = 0;
  close();
  connection.set({ ...connection.get(), status: "lost" });
  if (code === CloseCode.Forbidden) await checkSession();
  if (!current) reopenTimer = setTimeout(reopenSocket, backoff(failures++));
}

function close() {
  stopWaiting();
  clearTimeout(reopenTimer);
  const closing = current;
  current = undefined;
  Promise.resolve(closing?.client.dispose()).catch(() => {}); // It rejects if the socket never opened.
}
