import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const binary = process.env.PARLOR_BIN ?? fileURLToPath(new URL("../../../bin/parlor", import.meta.url));

/** The real binary on a loopback port, with a database of its own. */
export class Server {
  private readonly folder = mkdtempSync(join(tmpdir(), "parlor-e2e-"));
  /** What the next start adds to the command. */
  flags: string[] = [];
  /** What the last start has printed for whoever ran it. */
  printed = "";
  private child?: ChildProcess;
  private port = 0;
  private basePath = "";
  private pushServices = "";

  /** It sends alerts only to `pushServices`, so never to a real one. */
  static async launch(basePath = "", pushServices = ""): Promise<Server> {
    if (!existsSync(binary)) throw new Error(`There is no ${binary}. Run npm run build first.`);
    const server = new Server();
    server.basePath = basePath;
    server.pushServices = pushServices;
    server.port = await freePort();
    await server.start();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}${this.basePath}`;
  }

  /** Another `database` is as if the server were started from another folder. */
  async start(database = "parlor.db") {
    const env = {
      PARLOR_LISTEN: `127.0.0.1:${this.port}`,
      PARLOR_DATABASE: join(this.folder, database),
      PARLOR_BASE_PATH: this.basePath,
      PARLOR_PUSH_SERVICES: this.pushServices,
      PARLOR_RATE_LIMITS: "false",
    };
    const child = spawn(binary, ["serve", ...this.flags], { env, stdio: ["ignore", "pipe", "pipe"] });
    this.printed = "";
    child.stdout.on("data", (text) => {
      this.printed += text;
    });
    this.child = child;
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    const readiness = () =>
      fetch(`${this.url}/readyz`).then(
        ({ status }) => status,
        () => log,
      );
    await expect.poll(readiness, { intervals: [25], timeout: 20_000 }).toBe(200);
  }

  async stop() {
    const { child } = this;
    this.child = undefined;
    if (child?.kill("SIGTERM")) await once(child, "exit");
  }

  async dispose() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
