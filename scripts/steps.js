// The steps of a build. Each does nothing when its result is up to date.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, output, readJson, root, run } from "./commands.js";

export const { version } = readJson(join(root, "package.json"));

/** Installs the locked npm packages of a folder of the checkout. */
export function installPackages(folder = ".") {
  const cwd = join(root, folder);
  if (matchesLock(cwd)) return;
  console.error(`Installing the npm packages of ${join(folder, "package.json")}...`);
  // The flags undo what NODE_ENV=production or an enclosing `npm install -g` would pass down.
  const flags = ["--include=dev", "--global=false", "--location=project", `--prefix=${cwd}`, "--ignore-scripts"];
  // npm suggests --allow-scripts for a global install, and then refuses it in a project.
  const env = { ...process.env, npm_config_allow_scripts: undefined };
  run("npm", ["ci", ...flags, "--no-audit", "--no-fund"], { cwd, env });
}

/** Compares versions and not file times, which a change of branch moves without changing a package. @param {string} folder */
function matchesLock(folder) {
  const record = join(folder, "node_modules/.package-lock.json");
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(folder, "package-lock.json")).packages).every(([path, locked]) =>
    installed[path] ? installed[path].version === locked.version : path === "" || locked.optional,
  );
}

export function checkToolchain() {
  const settings = output("go", ["env", "-json", "CC", "CGO_ENABLED"]);
  if (settings === undefined) fail("building needs Go 1.26 or later on PATH. Get it from https://go.dev/dl/");
  const { CC, CGO_ENABLED } = JSON.parse(settings);
  const [compiler] = CC.split(" ");
  if (output(compiler, ["--version"]) === undefined) {
    fail(
      `SQLite needs a C compiler, and \`${compiler}\` was not found. Install one (Debian and Ubuntu: ` +
        "`apt install gcc libc6-dev`; macOS: `xcode-select --install`), or name yours in CC.",
    );
  }
  if (CGO_ENABLED !== "1") fail("SQLite needs cgo, which is turned off. Set CGO_ENABLED=1.");
}

function buildWebApp() {
  const page = join(root, "webapp/built/site/index.html");
  const notSources = new Set(["built", "e2e", "generated", "node_modules", "test-results"]);
  const sources = readdirSync(join(root, "webapp")).filter((name) => !notSources.has(name));
  const inputs = ["package-lock.json", ...sources.map((name) => join("webapp", name))];
  if (existsSync(page) && inputs.every((path) => lastChange(join(root, path)) < statSync(page).mtimeMs)) return;
  console.error("Building the web app...");
  run(process.execPath, ["node_modules/vite/bin/vite.js", "build", "webapp", "--logLevel=warn"]);
}

/** Folders count too, since deleting a file changes only its folder. @param {string} path @returns {number} */
function lastChange(path) {
  const entry = statSync(path);
  const children = entry.isDirectory() ? readdirSync(path) : [];
  return Math.max(entry.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

/**
 * Without `flags`, only the link differs from a plain `go build`, so the two share Go's build cache.
 * @param {string} target @param {string[]} flags
 */
function buildServer(target, flags) {
  if (!existsSync(target)) console.error("Building the server. The first build takes a few minutes...");
  run("go", ["build", ...flags, `-ldflags=-s -w -X main.version=${version}`, "-o", target, "./cmd/parlor"]);
}

/**
 * Writes bin/parlor, or another target, with the web app inside.
 * @param {string} target @param {string[]} flags
 */
export function build(target = join(root, "bin/parlor"), flags = []) {
  checkToolchain();
  installPackages();
  buildWebApp();
  buildServer(target, flags);
}
