import { createTransport, type Transport } from "@graphiql/toolkit";
import { parse, print, separateOperations } from "graphql";
import { CloseCode, createClient, type SubscribePayload } from "graphql-ws";
import { addressOf } from "../addresses.ts";

type Json = Record<string, unknown>;

const url = addressOf("/graphql");

/** What a socket opens with, as of the request that is being sent. */
let connectionParams: Record<string, string> | undefined;

/**
 * A socket has no headers, and keeps the token that it opened with. So each subscription has a socket of
 * its own, which is not retried: whoever is trying the API wants to know at once why it closed.
 */
function iterate(payload: SubscribePayload) {
  const client = createClient({ url: url.replace(/^http/, "ws"), connectionParams, retryAttempts: 0 });
  const events = client.iterate<Json, Json>(payload);
  const next = events.next.bind(events);
  return Object.assign(events, { next: () => next().catch((failure) => Promise.reject(describe(failure))) });
}

/** Turns a socket's events, which print as `isTrusted`, into an error in GraphQL's shape. */
function describe(failure: unknown): unknown {
  if (!(failure instanceof Event)) return failure;
  if (!(failure instanceof CloseEvent)) return { message: "The WebSocket could not be opened." };
  const { code: closeCode, reason } = failure;
  const message =
    closeCode === CloseCode.Forbidden
      ? "The token is wrong, expired or revoked. Check Authorization under Headers."
      : "The WebSocket was closed. Run the subscription again.";
  return { message, extensions: { closeCode, reason } };
}

const endpoint = createTransport({
  url,
  supportedMethods: ["POST"],
  enableIncrementalDelivery: false,
  subscriptionClient: { iterate },
});

/** Whether the server refuses those who have no token. If it cannot be reached, the playground will say so. */
export const isPrivate = (): Promise<boolean> =>
  fetch(`${url}?query=${encodeURIComponent("{ server { isPrivate } }")}`)
    .then((response) => response.json())
    .then((reply: { data: { server: { isPrivate: boolean } } }) => reply.data.server.isPrivate)
    .catch(() => false);

/** With the app's cookie, these would replace or end the session that may be a guest's only way in. */
const changesSession = /\b(signIn\w*|signUp|signOut\w*)\b/;

/** With `asMember`, a request that has no token of its own is sent as whoever is signed in to the app. */
export const transportOf = (asMember: boolean): Transport => ({
  ...endpoint,
  send(request) {
    const { headers = {}, query, operationName } = request;
    const hasToken = Object.keys(headers).some((name) => /authorization$/i.test(name));
    const withCookie = asMember && !hasToken && !changesSession.test(textOf(query, operationName));
    connectionParams = withCookie ? { ...headers, session: "cookie" } : headers;
    return endpoint.send(withCookie ? { ...request, headers: { ...headers, "Parlor-Session": "cookie" } } : request);
  },
});

/** The chosen operation and its fragments, without the others in the editor. */
function textOf(query: string, operationName?: string | null): string {
  try {
    const operation = separateOperations(parse(query))[operationName ?? ""];
    return operation ? print(operation) : query;
  } catch {
    return query; // The server names the mistake.
  }
}
