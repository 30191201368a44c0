import { createECDH, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Client } from "./client.ts";

const addSubscription = `mutation($endpoint: String!, $p256dh: String!, $auth: String!) {
  result: addPushSubscription(endpoint: $endpoint, p256dh: $p256dh, auth: $auth) }`;

export interface PushService {
  /** The flag with which a server sends its alerts here, and nowhere else. */
  flag: string;
  /** How many alerts have come. */
  received(): number;
  /** Turns on a player's alerts. */
  subscribe(player: Client): Promise<unknown>;
}

/** Stands in for a push service on loopback. It accepts every alert, and decrypts none. */
export async function startPushService(): Promise<PushService> {
  let received = 0;
  const server = createServer((request, response) => {
    request.resume().on("end", () => {
      received++;
      response.writeHead(201).end();
    });
  });
  // Closing an idle connection could fail an alert that is just being sent on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  return {
    flag: `--push-services=${url}`,
    received: () => received,
    subscribe: (player) => player.request(addSubscription, { endpoint: `${url}/${randomUUID()}`, ...keys }),
  };
}
