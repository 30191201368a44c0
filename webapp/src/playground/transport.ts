import { createTransport, type Transport } from "@graphiql/toolkit";
import { CloseCode, createClient, type SubscribePayload } from "graphql-ws";
import { addressOf } from "../addresses.ts";

type Json = Record<string, unknown>;

const url = addressOf("/graphql");

/** The headers in the editor, as of the request that is being sent. */
let headers: Record<string, string> | undefined;

/**
 * A socket has no headers, and keeps the token that it opened with. So each subscription has a socket of
 * its own, which is not retried: whoever is trying the API wants to know at once why it closed.
 */
function iterate(payload: SubscribePayload) {
  const client = createClient({ url: url.replace(/^http/, "ws"), connectionParams: headers, retryAttempts: 0 });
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

export const transport: Transport = {
  ...endpoint,
  send(request) {
    headers = request.headers;
    return endpoint.send(request);
  },
};
