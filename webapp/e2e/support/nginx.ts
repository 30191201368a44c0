import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { freePort, type Server } from "./server.ts";

const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
export const nginx = folders.map((folder) => join(folder, "nginx")).find(existsSync);

/** Puts the hosting page's nginx config, with its password and without TLS, in front of a server under /games. */
export async function protect(server: Server, { username, password }: { username: string; password: string }) {
  const page = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  const [site = "", lock = ""] = [...page.matchAll(/```nginx\n(.*?)```/gs)].map(([, block]) => block);
  const [folder, port] = [mkdtempSync(join(tmpdir(), "parlor-nginx-")), await freePort()];
  const file = (name: string) => join(folder, name);
  const config = site
    .replace("443 ssl", `127.0.0.1:${port}`)
    .replaceAll(/ssl_.*/g, "")
    .replace("127.0.0.1:8080", new URL(server.url).host)
    .replace("location /games/ {", `$& ${lock.replace("/etc/nginx/parlor.htpasswd", file("passwords"))}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`).join("");
  writeFileSync(file("passwords"), `${username}:{PLAIN}${password}\n`);
  writeFileSync(
    file("nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { log_format brief "$status $uri"; access_log ${file("log")} brief; ${temporary} ${config} }`,
  );
  const child = spawn(nginx ?? "nginx", ["-p", folder, "-e", "stderr", "-c", file("nginx.conf")], { stdio: "inherit" });
  const url = `http://127.0.0.1:${port}/games`;
  await expect(() => fetch(`${url}/metrics`)).toPass({ intervals: [25], timeout: 20_000 });
  return {
    url,
    /** The paths for which a client was asked for the password. */
    challenges: () => [...readFileSync(file("log"), "utf8").matchAll(/^401 (.*)/gm)].map(([, path]) => path),
    async stop() {
      if (child.kill("SIGTERM")) await once(child, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
