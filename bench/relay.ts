import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";

/** Listens on loopback in front of a server, and counts the bytes that it passes to its clients. */
export async function startRelay(serverUrl: string) {
  const { hostname, port } = new URL(serverUrl);
  const received = { socket: 0, http: 0 };
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    let kind: keyof typeof received = "http";
    server.on("data", (data) => {
      if (data.toString("latin1", 0, 12) === "HTTP/1.1 101") kind = "socket";
      received[kind] += data.length;
    });
    pipeline(client, server, client, () => {}); // Either end may hang up.
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`, received, stop: () => relay.close() };
}
