import { setTimeout as sleep } from "node:timers/promises";
import { createClient as createSseClient } from "graphql-sse";
import { createClient as createWsClient } from "graphql-ws";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { bearer, Caller, serveForFile } from "./support/api.ts";
import { run } from "./support/program.ts";

const server = await serveForFile();
const url = `${server.url}/graphql`;
const anyone = new Caller(server);

interface Client {
  iterate(request: { query: string; variables?: Record<string, unknown> }): AsyncIterableIterator<unknown>;
  dispose(): unknown;
}

/** Each library set up as the API guide says, but with a shorter wait between tries. */
const libraries = {
  "graphql-ws": (token?: string, retryAttempts = 1000): Client =>
    createWsClient({
      url: url.replace("http", "ws"),
      webSocketImpl: WebSocket,
      connectionParams: bearer(token),
      retryAttempts,
      retryWait: () => sleep(20),
      shouldRetry: () => true,
    }),
  "graphql-sse": (token?: string, retryAttempts = 1000): Client =>
    createSseClient({ url, headers: bearer(token), retryAttempts, retry: () => sleep(20) }),
};

function connect(library: keyof typeof libraries, token?: string, retryAttempts?: number): Client {
  const client = libraries[library](token, retryAttempts);
  onTestFinished(async () => void (await client.dispose()));
  return client;
}

async function all(results: AsyncIterable<unknown>): Promise<unknown[]> {
  const collected = [];
  for await (const result of results) collected.push(result);
  return collected;
}

const next = async (results: AsyncIterator<unknown>) => (await results.next()).value;
const watching = (id: string) => ({ query: `subscription { gameUpdated(id: "${id}") { version } }` });
const atVersion = (version: number) => ({ data: { gameUpdated: { version } } });
const coded = (code: string) => [{ extensions: { code } }];
const lobby = { query: "subscription { lobbyUpdated { id } }" };

describe.for(["graphql-ws", "graphql-sse"] as const)("%s", (library) => {
  test("runs a mutation and a query as the token's player", async () => {
    const client = connect(library, (await anyone.become("signInAsGuest")).token);
    const rename = {
      query: "mutation ($name: String!) { changeName(name: $name) { name } }",
      variables: { name: "Zoë" },
    };
    expect(await all(client.iterate(rename))).toEqual([{ data: { changeName: { name: "Zoë" } } }]);
    expect(await all(client.iterate({ query: "{ me { name } }" }))).toEqual([{ data: { me: { name: "Zoë" } } }]);
  });

  test("gets a game now and after a move, and completes when it is deleted", async () => {
    const id = await anyone.create("TIC_TAC_TOE");
    const events = connect(library).iterate(watching(id));
    expect(await next(events)).toEqual(atVersion(1));
    await anyone.mark(id, 1, 1);
    expect(await next(events)).toEqual(atVersion(2));
    await anyone.ask(`mutation { deleteGame(gameId: "${id}") }`);
    expect(await all(events)).toEqual([]);
  });

  test.for([
    ['mutation { guess(gameId: "none", letter: "e") { id } }', "GAME_NOT_FOUND"],
    [watching("none").query, "GAME_NOT_FOUND"],
    ["subscription { myGamesUpdated { id } }", "UNAUTHENTICATED"],
  ] as const)("gets the code of a refusal: %s", async ([query, code]) => {
    expect(await all(connect(library).iterate({ query }))).toMatchObject([{ errors: coded(code) }]);
  });

  test("subscribes again after a restart, and goes on from the newest version", async () => {
    const id = await anyone.create("TIC_TAC_TOE");
    await anyone.mark(id, 1, 1);
    const events = connect(library).iterate(watching(id));
    expect(await next(events)).toEqual(atVersion(2));
    await server.stop();
    await server.start();
    expect(await next(events)).toEqual(atVersion(2));
    await anyone.mark(id, 2, 2);
    expect(await next(events)).toEqual(atVersion(3));
  });
});

describe("graphql-ws", () => {
  test("throws a document's errors, and keeps the socket for other operations", async () => {
    const client = connect("graphql-ws", undefined, 0);
    const id = await anyone.create("TIC_TAC_TOE");
    const events = client.iterate(watching(id));
    expect(await next(events)).toEqual(atVersion(1));
    await expect(all(client.iterate({ query: "{ nothing }" }))).rejects.toMatchObject(
      coded("GRAPHQL_VALIDATION_FAILED"),
    );
    await anyone.mark(id, 1, 1);
    expect(await next(events)).toEqual(atVersion(2));
  });

  test("gives up on a refused token when its tries run out", async () => {
    const events = connect("graphql-ws", "not-a-token", 2).iterate(lobby);
    await expect(all(events)).rejects.toMatchObject({ code: 4403, reason: "UNAUTHENTICATED" });
  });
});

describe("graphql-sse", () => {
  test("gets a document's errors as a result", async () => {
    const results = await all(connect("graphql-sse").iterate({ query: "{ nothing }" }));
    expect(results).toMatchObject([{ errors: coded("GRAPHQL_VALIDATION_FAILED") }]);
  });

  test("is told of a refused token once, and does not try again", async () => {
    expect(await all(connect("graphql-sse", "not-a-token").iterate(lobby))).toMatchObject([
      { errors: coded("UNAUTHENTICATED") },
    ]);
  });
});

describe("curl -N", () => {
  const curl = (...args: string[]) => run("curl", ["-sSN", "--noproxy", "*", url, ...args]);
  const post = (request: object) => ["-H", "Content-Type: application/json", "-d", JSON.stringify(request)];
  const withoutHeartbeats = (stream: string) => stream.replaceAll(/^:\n\n/gm, "");
  const event = (version: number) => `event: next\ndata: ${JSON.stringify(atVersion(version))}\n\n`;

  test.for([
    ["POST", post],
    ["GET", ({ query }: { query: string }) => ["-G", "--data-urlencode", `query=${query}`]],
  ] as const)("prints each event as it happens, by %s", async ([, toArguments]) => {
    const id = await anyone.create("TIC_TAC_TOE");
    const stream = curl(...toArguments(watching(id)));
    await expect.poll(() => withoutHeartbeats(stream.output)).toBe(event(1));
    await anyone.mark(id, 1, 1);
    await expect.poll(() => withoutHeartbeats(stream.output)).toBe(event(1) + event(2));
    await anyone.ask(`mutation { deleteGame(gameId: "${id}") }`);
    expect(await stream.exitCode).toBe(0);
    expect(withoutHeartbeats(stream.output)).toBe(`${event(1)}${event(2)}event: complete\ndata:\n\n`);
  });

  test("gets 401 for a refused token", async () => {
    const stream = curl(...post(lobby), "-H", "Authorization: Bearer not-a-token", "-w", "%{http_code}");
    await stream.exitCode;
    expect(stream.output).toMatch(/"code":"UNAUTHENTICATED".*401$/);
  });

  test("ends without `complete` when the server stops", async () => {
    const stream = curl(...post(watching(await anyone.create("TIC_TAC_TOE"))));
    await expect.poll(() => withoutHeartbeats(stream.output)).toBe(event(1));
    await server.stop();
    await server.start();
    expect(await stream.exitCode).toBe(0);
    expect(withoutHeartbeats(stream.output)).toBe(event(1));
  });
});
