import { once } from "node:events";
import type WebSocket from "ws";
import { Latest } from "../latest.ts";
import { openSocket } from "../socket.ts";

interface Answer {
  data?: { result: unknown } | null;
  errors?: unknown[];
}

type Message =
  | { type: "connection_ack" | "ping" | "pong" }
  | { type: "next"; id: string; payload: Answer }
  | { type: "error"; id: string; payload: unknown[] }
  | { type: "complete"; id: string };

interface Operation {
  next(result: unknown): void;
  fail(error: Error): void;
}

const refusal = (errors: unknown[]) => new Error(`Parlor answered ${JSON.stringify(errors)}`);

/** Sends one operation over HTTP. Here and on a socket, its one field must have the alias `result`. */
export async function post<T>(url: string, query: string, variables: object = {}, token?: string): Promise<T> {
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = (await response.json()) as Answer;
  if (errors) throw refusal(errors);
  return data?.result as T;
}

export async function guestToken(url: string): Promise<string> {
  return (await post<{ token: string }>(url, "mutation { result: signInAsGuest { token } }")).token;
}

export interface Subscription<T> {
  latest: Latest<T>;
  stop(): void;
}

/** One socket that speaks graphql-transport-ws. */
export class Client {
  readonly #operations = new Map<string, Operation>();
  #lastId = 0;
  #failure?: Error;

  private constructor(private readonly socket: WebSocket) {
    socket
      .on("message", (data) => this.#receive(JSON.parse(data.toString())))
      .on("error", (error) => this.#fail(error))
      .on("close", (code, reason) => this.#fail(new Error(`A socket to Parlor closed with ${code} ${reason}`)));
  }

  /** Without a token, the client can only watch. */
  static async connect(url: string, token?: string): Promise<Client> {
    const socket = openSocket(`${url}/graphql`, "graphql-transport-ws");
    const client = new Client(socket);
    await once(socket, "open");
    const payload = token ? { Authorization: `Bearer ${token}` } : {};
    socket.send(JSON.stringify({ type: "connection_init", payload }));
    await new Promise((next, fail) => client.#operations.set("init", { next, fail }));
    client.#operations.delete("init");
    return client;
  }

  static async guest(url: string): Promise<Client> {
    return Client.connect(url, await guestToken(url));
  }

  request<T>(query: string, variables: object = {}): Promise<T> {
    return new Promise((resolve, fail) => {
      this.#start(query, variables, { next: (result) => resolve(result as T), fail });
    });
  }

  subscribe<T>(query: string, variables: object = {}): Subscription<T> {
    const latest = new Latest<T>();
    const id = this.#start(query, variables, {
      next: (result) => latest.set(result as T),
      fail: (error) => latest.fail(error),
    });
    const stop = () => {
      if (this.#operations.delete(id)) this.socket.send(`{"id":"${id}","type":"complete"}`);
    };
    return { latest, stop };
  }

  get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Drops the connection without a farewell, as a phone does. */
  close(): void {
    this.socket.terminate();
  }

  #start(query: string, variables: object, operation: Operation): string {
    const id = String(++this.#lastId);
    if (this.#failure) operation.fail(this.#failure);
    else {
      this.#operations.set(id, operation);
      this.socket.send(JSON.stringify({ id, type: "subscribe", payload: { query, variables } }));
    }
    return id;
  }

  #receive(message: Message): void {
    switch (message.type) {
      case "next": {
        const { data, errors } = message.payload;
        if (errors) this.#operations.get(message.id)?.fail(refusal(errors));
        else this.#operations.get(message.id)?.next(data?.result);
        break;
      }
      case "error":
        this.#operations.get(message.id)?.fail(refusal(message.payload));
        this.#operations.delete(message.id);
        break;
      case "complete":
        this.#operations.delete(message.id);
        break;
      case "connection_ack":
        this.#operations.get("init")?.next(undefined);
        break;
      case "ping":
        this.socket.send('{"type":"pong"}');
    }
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const operation of this.#operations.values()) operation.fail(error);
    this.#operations.clear();
  }
}
