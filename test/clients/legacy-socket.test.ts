import { SubscriptionClient } from "subscriptions-transport-ws";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { bearer, Caller, serveForFile } from "./support/api.ts";

const server = await serveForFile();
const anyone = new Caller(server);

/** A client that reconnects, and stops at a refused token as the API guide says. */
function connect(token?: string) {
  const heard = { types: [] as string[], refusals: [] as unknown[], results: [] as unknown[], sockets: 0 };
  class Overheard extends WebSocket {
    constructor(url: string, protocol: string) {
      super(url, protocol);
      heard.sockets++;
      this.on("message", (text) => heard.types.push(JSON.parse(String(text)).type));
    }
  }
  const connectionCallback = (refusal: unknown) => {
    if (!refusal) return;
    heard.refusals.push(refusal);
    client.close();
  };
  const options = { reconnect: true, minTimeout: 30_000, connectionParams: bearer(token), connectionCallback };
  const client = new SubscriptionClient(`${server.url.replace("http", "ws")}/graphql`, options, Overheard);
  onTestFinished(() => client.close());
  const record = (result: unknown) => heard.results.push(result);
  return { heard, run: (query: string) => client.request({ query }).subscribe({ next: record, error: record }) };
}

const unauthenticated = [
  { message: expect.stringContaining("token"), extensions: { code: "UNAUTHENTICATED", reason: "SESSION_ENDED" } },
];

test("a keep-alive follows the acknowledgement at once, and then come the events", async () => {
  const id = await anyone.create("TIC_TAC_TOE");
  const { heard, run } = connect();
  run(`subscription { gameUpdated(id: "${id}") { version } }`);
  await expect.poll(() => heard.results).toHaveLength(1);
  expect(heard.types.slice(0, 3)).toEqual(["connection_ack", "ka", "data"]);
  await anyone.mark(id, 1, 1);
  await expect.poll(() => heard.results).toEqual([1, 2].map((version) => ({ data: { gameUpdated: { version } } })));
});

test("a document's error reaches its operation", async () => {
  const { heard, run } = connect();
  run("{ nothing }");
  await expect.poll(() => heard.results).toMatchObject([{ extensions: { code: "GRAPHQL_VALIDATION_FAILED" } }]);
});

test("a bad token is told to the client, which need not try again", async () => {
  const { heard, run } = connect("not-a-token");
  run("{ serverTime }");
  await expect.poll(() => heard.refusals).toEqual(unauthenticated);
  expect(heard).toMatchObject({ types: ["connection_error"], results: [], sockets: 1 });
});

test("so is a token that ends while the socket is open", async () => {
  const guest = await anyone.become("signInAsGuest");
  const { heard } = connect(guest.token);
  await expect.poll(() => heard.types).toContain("ka");
  await guest.ask("mutation { signOut }");
  await expect.poll(() => heard.refusals).toEqual(unauthenticated);
  expect(heard.sockets).toBe(1);
});
