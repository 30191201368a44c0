import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import WebSocket from "ws";
import { findProgram } from "../support/programs.ts";
import { freePort } from "../support/server.ts";

/** The little of WebDriver that the tests need. */
export interface Driver {
  version: string;
  open(url: string): Promise<unknown>;
  /** The JSON text of what an expression comes to, awaited. */
  evaluate(expression: string): Promise<string>;
  /** Acts with a mouse or a keyboard, given as a WebDriver input source. */
  perform(source: object): Promise<unknown>;
}

interface Surroundings {
  /** An empty folder, for all that the browser writes. */
  home: string;
  /** A proxy on loopback that serves nothing. The browser must use it for every other host. */
  proxyPort: number;
  /** Registers a step that cleans up. They run last first. */
  defer(step: () => unknown): void;
}

const firefox = findProgram("firefox-esr", "firefox");
const webKitDriver = findProgram("WebKitWebDriver");
const xvfb = findProgram("Xvfb");

export const browsers = [
  { name: "WebKit", start: startWebKit, missing: !(webKitDriver && xvfb), packages: "webkit2gtk-driver and xvfb" },
  { name: "Firefox", start: startFirefox, missing: !firefox, packages: "firefox-esr" },
];

/** Starts a program in a process group of its own, so that its children end with it. */
function launch({ home, defer }: Surroundings, program = "", args: string[], env = {}) {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, HOME: home, ...env },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  const exited = once(child, "exit");
  defer(() => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGTERM");
    return exited;
  });
  return child;
}

/** Repeats a call until the program that answers it has started. */
async function whenUp<T>(call: () => Promise<T>): Promise<T> {
  let result: T | undefined;
  await expect(async () => {
    result = await call();
  }).toPass({ timeout: 60_000 });
  return result as T;
}

const asJson = (expression: string) => `Promise.resolve(${expression}).then((value) => JSON.stringify(value ?? null))`;

/** WebKitGTK speaks classic WebDriver, and needs a screen. */
async function startWebKit(around: Surroundings): Promise<Driver> {
  const screen = launch(around, xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  launch(around, webKitDriver, [`--port=${port}`], env).stdout.resume();

  async function call<T>(path: string, body: object): Promise<T> {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  await whenUp(() => fetch(`http://127.0.0.1:${port}/status`));
  const deadEnd = `127.0.0.1:${around.proxyPort}`;
  const proxy = { proxyType: "manual", httpProxy: deadEnd, sslProxy: deadEnd, noProxy: ["127.0.0.1"] };
  const { sessionId, capabilities } = await call<{ sessionId: string; capabilities: { browserVersion: string } }>("", {
    capabilities: { alwaysMatch: { proxy } },
  });
  return {
    version: capabilities.browserVersion,
    open: (url) => call(`/${sessionId}/url`, { url }),
    evaluate: (expression) => call(`/${sessionId}/execute/sync`, { script: `return ${asJson(expression)}`, args: [] }),
    perform: (source) => call(`/${sessionId}/actions`, { actions: [source] }),
  };
}

/** Firefox speaks WebDriver BiDi by itself. */
async function startFirefox(around: Surroundings): Promise<Driver> {
  // In the profile, because Firefox calls home before any session begins. It never proxies loopback.
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": around.proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": around.proxyPort,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.forceResolve": "127.0.0.1",
    "network.dns.native_https_query": false,
    "network.trr.mode": 5,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(around.home, "user.js"), lines.join("\n"));
  const port = await freePort();
  const args = ["--headless", "--no-remote", "--profile", around.home, `--remote-debugging-port=${port}`];
  launch(around, firefox, args).stdout.resume();

  const socket = await whenUp(async () => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(attempt, "open");
    return attempt;
  });
  around.defer(() => socket.terminate());

  // One call at a time and no subscriptions, so the next message is the reply.
  let id = 0;
  async function call<T>(method: string, params: object): Promise<T> {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const reply = JSON.parse(String(await once(socket, "message").then(([data]) => data)));
    if (reply.type === "error" || reply.result.type === "exception") throw new Error(JSON.stringify(reply));
    return reply.result;
  }

  const { capabilities } = await call<{ capabilities: { browserVersion: string } }>("session.new", {
    capabilities: {},
  });
  const { context } = await call<{ context: string }>("browsingContext.create", { type: "tab" });
  return {
    version: capabilities.browserVersion,
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const script = { expression: asJson(expression), target: { context }, awaitPromise: true };
      return (await call<{ result: { value: string } }>("script.evaluate", script)).result.value;
    },
    perform: (source) => call("input.performActions", { context, actions: [source] }),
  };
}
