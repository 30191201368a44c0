import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, type Page } from "@playwright/test";
import { decrypt } from "http_ece";

/** A push service on loopback with one browser behind it, which reads pushes with code that is not the server's. */
export class PushService {
  private readonly key = createECDH("prime256v1");
  private readonly secret = randomBytes(16);
  private readonly arrived: { authorization: string; body: Buffer }[] = [];
  private readonly listener = createServer(async (request, response) => {
    this.arrived.push({ authorization: request.headers.authorization ?? "", body: await buffer(request) });
    response.writeHead(201).end();
  });

  static async launch(): Promise<PushService> {
    const service = new PushService();
    service.key.generateKeys();
    await once(service.listener.listen(0, "127.0.0.1"), "listening");
    return service;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Makes a page subscribe here, and never with its browser's own service. */
  async standInFor(page: Page) {
    await page.context().grantPermissions(["notifications"]);
    await page.context().addInitScript(replacePushManager, {
      endpoint: `${this.origin}/${randomUUID()}`,
      keys: { p256dh: this.key.getPublicKey("base64url"), auth: this.secret.toString("base64url") },
    });
  }

  /** Waits for the next push, checks that the server with this key signed it, and returns its payload. */
  async next(pushKey: string): Promise<string> {
    await expect.poll(() => this.arrived.length).toBeGreaterThan(0);
    const [{ authorization, body } = { authorization: "", body: Buffer.alloc(0) }] = this.arrived.splice(0, 1);
    const [, header, claims = "", signature = "", key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
    expect(key).toBe(pushKey);
    const point = Buffer.from(pushKey, "base64url");
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
    const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    const signed = Buffer.from(`${header}.${claims}`);
    const proof = Buffer.from(signature, "base64url");
    expect(verify("sha256", signed, { key: signer, dsaEncoding: "ieee-p1363" }, proof)).toBe(true);
    const { aud, sub, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
    expect({ aud, sub }).toEqual({ aud: this.origin, sub: expect.stringMatching(/^https:\/\//) });
    expect(exp * 1000 - Date.now()).toBeLessThan(24 * 3_600_000);
    return decrypt(body, { version: "aes128gcm", privateKey: this.key, authSecret: this.secret }).toString();
  }

  async stop() {
    this.listener.closeAllConnections();
    await once(this.listener.close(), "close");
  }
}

function replacePushManager(json: { endpoint: string; keys: Record<string, string> }) {
  if (!("PushManager" in window)) return;
  const current = async () => {
    const key = localStorage.getItem("subscribedWith");
    if (key === null) return null;
    const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return {
      endpoint: json.endpoint,
      options: { applicationServerKey: bytes.buffer },
      toJSON: () => json,
      unsubscribe: async () => localStorage.removeItem("subscribedWith"),
    };
  };
  Object.assign(PushManager.prototype, {
    getSubscription: current,
    subscribe({ applicationServerKey }: { applicationServerKey: string }) {
      localStorage.setItem("subscribedWith", applicationServerKey);
      return current();
    },
  });
}

/** Hands a payload to a page's service worker, as the browser does with a push. */
export async function deliver(page: Page, data: string) {
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<{ registrationId: string; scopeURL: string }>((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await devtools.send("ServiceWorker.enable");
  const { registrationId, scopeURL } = await registered;
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: new URL(scopeURL).origin, registrationId, data });
}
