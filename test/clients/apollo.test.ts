import { createHash } from "node:crypto";
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache, type TypePolicies } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { isObjectType } from "graphql";
import { createClient } from "graphql-ws";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { bearer, Caller, serveForFile } from "./support/api.ts";
import { blocks, section } from "./support/guide.ts";
import { schema } from "./support/schema.ts";

const server = await serveForFile();
const uri = `${server.url}/graphql`;
const anyone = new Caller(server);

describe.for(["POST", "GET"])("the persisted-query link, by %s", (method) => {
  function connect() {
    const sent: string[] = [];
    const recording: typeof fetch = (url, init) => {
      const request = init?.body
        ? JSON.parse(String(init.body))
        : Object.fromEntries(new URL(String(url)).searchParams);
      sent.push(`${init?.method} ${request.query ? "text" : "hash"}`);
      return fetch(url, init);
    };
    const link = new PersistedQueryLink({
      sha256: (text) => createHash("sha256").update(text).digest("hex"),
      useGETForHashedQueries: method === "GET",
    }).concat(new HttpLink({ uri, fetch: recording }));
    return { sent, client: new ApolloClient({ link, cache: new InMemoryCache() }) };
  }

  test("sends a query's text once, and from then on its hash", async () => {
    const id = await anyone.create("HANGMAN");
    const { client, sent } = connect();
    const query = gql(`query ${method}($id: ID!) { game(id: $id) { version } }`);
    for (let i = 0; i < 2; i++) {
      const { data } = await client.query({ query, variables: { id }, fetchPolicy: "no-cache" });
      expect(data).toMatchObject({ game: { version: 1 } });
    }
    expect(sent).toEqual([`${method} hash`, "POST text", `${method} hash`]);
  });

  test("runs a mutation once, and gets the code of a refusal", async () => {
    const id = await anyone.create("HANGMAN");
    const { client, sent } = connect();
    const mutation = gql(`mutation ${method}($id: ID!) { guess(gameId: $id, letter: "q") { version } }`);
    expect((await client.mutate({ mutation, variables: { id } })).data).toMatchObject({ guess: { version: 2 } });
    await expect(client.mutate({ mutation, variables: { id } })).rejects.toMatchObject({
      errors: [{ extensions: { code: "ALREADY_GUESSED" } }],
    });
    expect(sent).toEqual(["POST hash", "POST text", "POST hash"]);
  });
});

const [documentedCode = ""] = blocks(section("Apollo Client"), "js");
const documented: { typePolicies: TypePolicies } = await import(
  `data:text/javascript;base64,${Buffer.from(documentedCode).toString("base64")}`
);

const fields = `id version turn { number } seats { player { id name } } state { ... on TicTacToe { marks { row column } } }`;
const fragment = `fragment Whole on Game { ${fields} }`;
const operation = (text: string) => gql(`${text} ${fragment}`);

/** A guest's client that watches a game against the computer. A reply over HTTP waits for `meanwhile`. */
async function sitDown(typePolicies: TypePolicies, input = "opponents: [EASY_BOT]") {
  const guest = await anyone.become('signInAsGuest(name: "Ada")');
  const { id } = await guest.ask<{ id: string }>(
    `mutation { createGame(input: {kind: TIC_TAC_TOE, ${input}}) { id } }`,
  );
  const network = { meanwhile: async () => {} };
  const delaying: typeof fetch = async (url, init) => {
    const reply = await fetch(url, init);
    await network.meanwhile();
    return reply;
  };
  const headers = bearer(guest.token);
  const socket = createClient({ url: uri.replace("http", "ws"), webSocketImpl: WebSocket, connectionParams: headers });
  const client = new ApolloClient({
    cache: new InMemoryCache({ typePolicies }),
    link: ApolloLink.split(
      ({ operationType }) => operationType === "subscription",
      new GraphQLWsLink(socket),
      new HttpLink({ uri, headers, fetch: delaying }),
    ),
  });
  onTestFinished(async () => {
    client.stop();
    await socket.dispose();
  });

  const query = operation(`query { game(id: "${id}") { ...Whole } }`);
  const watched = client.watchQuery<{ game: { version: number } }>({ query });
  watched.subscribe(() => {});
  const shown = () => watched.getCurrentResult().data?.game;
  const reaches = (version: number) => expect.poll(() => shown()?.version).toBe(version);
  await reaches(1);
  client.subscribe({ query: operation(`subscription { gameUpdated(id: "${id}") { ...Whole } }`) }).subscribe(() => {});
  const stored = () => guest.ask<object>(`{ game(id: "${id}") { ${fields} } }`);
  return { id, guest, client, network, shown, reaches, stored };
}

async function moveWithALateReply(typePolicies: TypePolicies) {
  const table = await sitDown(typePolicies);
  table.network.meanwhile = () => table.reaches(3);
  await table.client.mutate({
    mutation: operation(`mutation { placeMark(gameId: "${table.id}", row: 1, column: 1) { ...Whole } }`),
  });
  return table;
}

test("without policies, a reply that comes after the computer's move undoes it", async () => {
  await (await moveWithALateReply({})).reaches(2);
});

describe("with the guide's typePolicies", () => {
  test("a reply that comes after the computer's move changes nothing", async () => {
    const { client, id, stored } = await moveWithALateReply(documented.typePolicies);
    const cached = client.readFragment({
      id: client.cache.identify({ __typename: "Game", id }),
      fragment: gql(fragment),
    });
    expect(cached).toMatchObject({ version: 3, turn: { number: 1 }, state: { marks: { length: 2 } } });
    expect(cached).toMatchObject(await stored());
  });

  test.for([
    ["one game", (id: string) => `game(id: "${id}") { ...Whole }`],
    ["nodes", () => "games(mine: true) { nodes { ...Whole } }"],
    ["edges", () => "games(mine: true) { edges { node { ...Whole } } }"],
  ] as const)("a late query for %s brings back neither an old board nor an old name", async ([, select]) => {
    const { id, guest, client, network, reaches, shown, stored } = await sitDown(documented.typePolicies);
    network.meanwhile = async () => {
      await guest.mark(id, 1, 1);
      await reaches(3);
      await guest.ask('mutation { changeName(name: "Grace") { id } }');
      await reaches(4);
    };
    const query = operation(`query Late { ${select(id)} }`);
    await client.query({ query, fetchPolicy: "network-only" });
    expect(JSON.stringify(client.readQuery({ query }))).toMatch(/"version":4.*"name":"Grace"/);
    expect(shown()).toMatchObject(await stored());
  });

  test("every list of games in the schema has a policy, since Apollo does not apply a type's to a list", () => {
    const lists = Object.values(schema.getTypeMap())
      .filter(isObjectType)
      .flatMap((type) => Object.values(type.getFields()).map((field) => ({ type, field })))
      .filter(({ field }) => /\[Game\b/.test(String(field.type)));
    expect(lists).not.toEqual([]);
    for (const { type, field } of lists)
      expect(documented.typePolicies).toHaveProperty([type.name, "fields", field.name]);
  });

  test("the lobby's games are the same games", async () => {
    const { id, client } = await sitDown(documented.typePolicies, "opponents: [HUMAN]");
    const other = await (await anyone.become("signInAsGuest")).create("TIC_TAC_TOE");
    client.subscribe({ query: operation("subscription { lobbyUpdated { ...Whole } }") }).subscribe(() => {});
    await expect.poll(() => client.extract()).toHaveProperty([`Game:${other}`, "version"], 1);
    expect(client.extract()).toHaveProperty([`Game:${id}`, "version"], 1);
  });
});
