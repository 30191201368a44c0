import { afterAll } from "vitest";
import { Server } from "../../../webapp/e2e/support/server.ts";

/** Starts a server that lasts as long as the calling file's tests. */
export async function serveForFile(): Promise<Server> {
  const server = await Server.launch();
  afterAll(() => server.dispose());
  return server;
}

export const bearer = (token?: string): Record<string, string> => (token ? { Authorization: `Bearer ${token}` } : {});

/** Sets a scene by plain POST requests, apart from the client that is being tested. */
export class Caller {
  constructor(
    private readonly server: Server,
    readonly token?: string,
  ) {}

  /** Returns the only field of an operation that must succeed. */
  async ask<Field>(query: string, variables: object = {}): Promise<Field> {
    const response = await fetch(`${this.server.url}/graphql`, {
      method: "POST",
      // A kept connection would not outlive a restart.
      headers: { "Content-Type": "application/json", Connection: "close", ...bearer(this.token) },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = (await response.json()) as { data: Record<string, Field>; errors?: unknown };
    if (errors) throw new Error(`${query}: ${JSON.stringify(errors)}`);
    return Object.values(data)[0] as Field;
  }

  /** Returns the caller whose token a mutation such as `signInAsGuest` gives. */
  async become(call: string): Promise<Caller> {
    const { token } = await this.ask<{ token: string }>(`mutation { ${call} { token } }`);
    return new Caller(this.server, token);
  }

  async create(kind: string): Promise<string> {
    return (await this.ask<{ id: string }>(`mutation { createGame(input: {kind: ${kind}}) { id } }`)).id;
  }

  async mark(gameId: string, row: number, column: number) {
    await this.ask(`mutation { placeMark(gameId: "${gameId}", row: ${row}, column: ${column}) { id } }`);
  }
}
