import {
  type AnyVariables,
  Client,
  cacheExchange,
  createRequest,
  type DocumentInput,
  type ExecutionResult,
  fetchExchange,
  mapExchange,
  type Operation,
  type OperationContext,
  type OperationResult,
  subscriptionExchange,
} from "urql";
import { addressOf } from "../addresses.ts";
import { loadRefusals } from "../messages.ts";
import { createStore } from "../store.ts";
import { hasCode, isShutOut, isTransient } from "./errors.ts";
import { onSight } from "./sight.ts";
import { onRecovery, subscribe } from "./socket.ts";

const replyWithinMs = 12_000;

/** Counts the replies that turned the session away. */
export const rejections = createStore(0);

/** Whether the server has said that it is private, which it does only to a visitor who is not signed in. */
export const privateServer = createStore(false);

/** The queries that did not get through, by their keys. */
const unanswered = new Map<number, Operation>();

export const client = new Client({
  url: addressOf("/graphql"),
  preferGetMethod: false,
  // Almost every answer depends on who asks and when. The few that do not ask for the cache themselves.
  requestPolicy: "network-only",
  fetchOptions: { headers: { "Parlor-Session": "cookie" } },
  fetch: fetchWithDeadline,
  exchanges: [
    mapExchange({
      onError(error, operation) {
        if (operation.kind === "query" && isTransient(error)) unanswered.set(operation.key, operation);
        if (isShutOut(error)) privateServer.set(true);
        else if (hasCode(error, "UNAUTHENTICATED") && !operation.context.expectsRejection) {
          rejections.set(rejections.get() + 1);
        }
      },
    }),
    mapExchange({
      // A refusal waits for its translation. One that ends a subscription cannot, or the end would overtake it.
      onResult(result) {
        if (!result.error?.graphQLErrors.length) return result;
        const loaded = loadRefusals();
        return result.operation.kind === "subscription" ? result : loaded.then(() => result);
      },
    }),
    // This comes before the cache, which would add a `__typename` to every object of every event.
    subscriptionExchange({
      forwardSubscription: ({ query = "", variables }, { context }) => ({
        subscribe(sink) {
          const next = (result: unknown) => sink.next(result as ExecutionResult);
          // urql does not tell that a subscription has ended, so its context may ask to be told.
          const complete = () => {
            sink.complete();
            context.onComplete?.();
          };
          return { unsubscribe: subscribe({ query, variables }, { next, complete }) };
        },
      }),
    }),
    cacheExchange,
    fetchExchange,
  ],
});

/** From now on, a query that did not get through is asked again when it may. urql skips those that no screen shows. */
export function startAskingAgain() {
  function askAgain() {
    const operations = [...unanswered.values()];
    unanswered.clear();
    for (const operation of operations) client.reexecuteOperation(operation);
  }
  onRecovery(askAgain);
  onSight(askAgain);
}

/** A request on a dead connection would otherwise hang for minutes. */
function fetchWithDeadline(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const controller = new AbortController();
  init?.signal?.addEventListener("abort", () => controller.abort());
  setTimeout(() => controller.abort(new Error("No reply")), replyWithinMs);
  return fetch(input, { ...init, signal: controller.signal });
}

/** The queries of `ask` that are on their way, by their keys. */
const underWay = new Map<number, Promise<unknown>>();

/** Runs a query once, and throws its error. The answer is never older than the call. */
export async function ask<Data, Variables extends AnyVariables>(
  query: DocumentInput<Data, Variables>,
  variables: Variables,
  context?: Partial<OperationContext>,
): Promise<Data> {
  const request = createRequest(query, variables);
  // urql would answer with the reply to the earlier request, which may have missed the news that led to this one.
  if (underWay.has(request.key)) await underWay.get(request.key);
  const answer = client
    .executeQuery(request, context)
    .toPromise()
    .then(dataOf)
    .finally(() => underWay.delete(request.key));
  // Those who ask at the same moment may share it.
  queueMicrotask(() => underWay.set(request.key, answer));
  return answer;
}

/** Runs a mutation, and throws its error. */
export async function send<Data, Variables extends AnyVariables>(
  mutation: DocumentInput<Data, Variables>,
  variables: Variables,
  context?: Partial<OperationContext>,
): Promise<Data> {
  return dataOf(await client.mutation(mutation, variables, context));
}

function dataOf<Data>({ data, error }: OperationResult<Data>): Data {
  if (error || !data) throw error;
  return data;
}
