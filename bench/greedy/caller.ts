import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface Reply<T> {
  /** "ok", or the code of the refusal and the name of its limit. */
  outcome: string;
  result?: T;
}

interface Answer<T> {
  data?: { result: T } | null;
  errors?: { extensions: { code: string; limit?: string; retryAfterSeconds?: number } }[];
}

/** Reads an answer, and waits for as long as a refusal asks, which keeps its caller within the limits. */
export async function heed<T>({ data, errors }: Answer<T>): Promise<Reply<T>> {
  const refusal = errors?.[0]?.extensions;
  if (!refusal) return { outcome: "ok", result: data?.result };
  if (refusal.retryAfterSeconds) await sleep(Math.min(refusal.retryAfterSeconds, 2) * 1000);
  return { outcome: [refusal.code, refusal.limit].join(" ").trim() };
}

/** A longer reply is a success, and is thrown away unread to spare the cores. */
const largestRead = 64_000;

let addresses = 1;

/** A client with a loopback address of its own, and so with its own limits. */
export class Caller {
  readonly address = `127.0.0.${++addresses}`;
  readonly #agent = new Agent({ keepAlive: true, localAddress: this.address });

  constructor(readonly url: string) {}

  async send<T>(query: string, variables: object = {}, token?: string): Promise<Reply<T>> {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const answer = await new Promise<Answer<T>>((resolve, reject) => {
      request(`${this.url}/graphql`, { method: "POST", headers, agent: this.#agent }, (response) => {
        const chunks: Buffer[] = [];
        let size = 0;
        response
          .on("data", (chunk: Buffer) => {
            size += chunk.length;
            if (size <= largestRead) chunks.push(chunk);
          })
          .on("end", () => resolve(size <= largestRead ? JSON.parse(Buffer.concat(chunks).toString()) : {}))
          .on("error", reject);
      })
        .on("error", reject)
        .end(JSON.stringify({ query, variables }));
    });
    return heed(answer);
  }

  /** Sends a request until no rate limit is in its way. */
  async get<T>(query: string, variables: object = {}, token?: string): Promise<T> {
    for (;;) {
      const { outcome, result } = await this.send<T>(query, variables, token);
      if (outcome === "ok") return result as T;
      if (!outcome.startsWith("RATE_LIMITED")) throw new Error(`${query} got ${outcome}`);
    }
  }
}
