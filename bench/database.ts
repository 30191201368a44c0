import { execFile, execFileSync, type SpawnOptions } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { options } from "./options.ts";
import { atExit, scratchFile, scratchFolder } from "./scratch.ts";

/** An empty database, which is removed at the end. */
export interface Database {
  dialect: "sqlite" | "postgres";
  /** The value of --database. */
  location: string;
  /** Runs statements in the database's own shell, and returns the lines it prints. */
  run(sql: string): Promise<string[]>;
}

function runShell(command: string, args: string[], sql: string): Promise<string[]> {
  return new Promise((resolve, reject) => {
    execFile(command, args, (error, stdout, stderr) => {
      if (error) reject(new Error(error.code === "ENOENT" ? `Install ${command} first` : `${command}: ${stderr}`));
      else resolve(stdout.split("\n").filter(Boolean));
    })
      .stdin?.on("error", () => {}) // The shell has ended, and the callback says why.
      .end(sql);
  });
}

export async function newSqlite(): Promise<Database> {
  const location = scratchFile();
  return {
    dialect: "sqlite",
    location,
    run: (sql) => runShell("sqlite3", ["-bail", "-init", "/dev/null", location], sql),
  };
}

const psqlFlags = ["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1"];

let cluster: Promise<string> | undefined;

export async function newPostgres(): Promise<Database> {
  cluster ??= options.postgres ? Promise.resolve(options.postgres) : startCluster();
  const server = await cluster;
  const psql = postgresProgram("psql");
  const name = `parlor_bench_${randomBytes(6).toString("hex")}`;
  await runShell(psql, [...psqlFlags, server], `CREATE DATABASE ${name}`);
  if (options.postgres) {
    atExit(() => execFileSync(psql, [...psqlFlags, server], { input: `DROP DATABASE ${name} WITH (FORCE)` }));
  }
  const location = Object.assign(new URL(server), { pathname: name }).href;
  return { dialect: "postgres", location, run: (sql) => runShell(psql, [...psqlFlags, location], sql) };
}

/** Both kinds, or that of --only. */
export const chosenDatabases = Object.entries({ sqlite: newSqlite, postgres: newPostgres }).filter(
  ([dialect]) => !options.only || options.only === dialect,
);

/** Looks on PATH, and then where Debian keeps PostgreSQL's programs. */
function postgresProgram(name: string): string {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...versions.map((v) => join(debian, v, "bin"))];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`${name} was not found. Install PostgreSQL first`);
  return found;
}

/** Starts PostgreSQL on loopback with its default settings, fsync among them, and returns its URL. */
async function startCluster(): Promise<string> {
  const folder = scratchFolder();
  const settings: SpawnOptions = { cwd: folder, stdio: "pipe", env: { ...process.env, PGDATA: join(folder, "data") } };
  if (process.getuid?.() === 0) {
    // PostgreSQL refuses to run as root.
    const idOfNobody = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
    const owner = { uid: idOfNobody("-u"), gid: idOfNobody("-g") };
    chownSync(folder, owner.uid, owner.gid);
    Object.assign(settings, owner);
  }
  const run = (program: string, ...args: string[]) => execFileSync(postgresProgram(program), args, settings);
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");

  run("initdb", "--auth=trust", "--username=parlor", "--encoding=UTF8", "--no-locale", "--no-sync");
  run("pg_ctl", "start", "--wait", "--log=log", "-o", `-h 127.0.0.1 -p ${port} -k ''`);
  atExit(() => run("pg_ctl", "stop", "--wait", "--mode=immediate"));
  return `postgres://parlor@127.0.0.1:${port}/postgres?sslmode=disable`;
}
