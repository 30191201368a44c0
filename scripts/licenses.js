// Gathers the licence of everything inside the binary. It reads the built web app, so build first.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fail, go, root } from "./commands.js";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").trim();
/** @param {string} title @param {string} path */
const section = (title, path) => `${"=".repeat(80)}\n${title}\n${"=".repeat(80)}\n\n${read(path)}\n\n`;

const licenseName = /^(licen[cs]e|copying|copyright|notice|patents)\b(?!.*\.go$)/i;
const noticeName = /^(third.?party.?)?notices?\b/i;

/** @param {string} folder @param {RegExp} name */
function filesIn(folder, name) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map((entry) => join(folder, entry.name));
}

/** Looks from each linked package up to its module, since code that a module copied in keeps its licence beside it. */
function goModules() {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}";
  const packages = go("list", "-deps", "-f", format, "./cmd/parlor");
  const titles = new Map(filesIn(go("env", "GOROOT"), licenseName).map((path) => [path, "Go"]));
  if (titles.size === 0) fail("this Go has no LICENSE in its GOROOT. Package with one from https://go.dev/dl/");
  for (const line of packages.split("\n").sort()) {
    const [module, moduleFolder = "", packageFolder = ""] = line.split("\t");
    const found = [];
    for (let folder = packageFolder; folder.startsWith(moduleFolder); folder = dirname(folder)) {
      found.push(...filesIn(folder, licenseName));
    }
    if (found.length === 0) fail(`${module} is in the binary and has no licence file.`);
    for (const path of found) titles.set(path, `${module}: ${relative(moduleFolder, path)}`);
  }
  return [...titles].map(([path, title]) => section(title, path)).join("");
}

/** Vite lists the packages that it bundled, with their licences but not their notices. */
function npmPackages() {
  const listed = read(join(root, "webapp/built/site/licenses.txt"));
  const names = new Set(Array.from(listed.matchAll(/^## (\S+) - \d/gm), (heading) => heading[1]));
  const installed = Object.keys(JSON.parse(read(join(root, "node_modules/.package-lock.json"))).packages);
  const notices = installed
    .filter((path) => names.has(path.split("node_modules/").at(-1)))
    .flatMap((path) => filesIn(join(root, path), noticeName))
    .map((path) => section(relative(join(root, "node_modules"), path), path));
  return `${listed}\n\n${notices.join("")}`;
}

function fonts() {
  const scope = join(root, "node_modules/@fontsource-variable");
  return readdirSync(scope)
    .map((name) => section(`@fontsource-variable/${name}`, join(scope, name, "LICENSE")))
    .join("");
}

function wordLists() {
  return ["engine/lexicon/data", "internal/meanings/data"]
    .flatMap((folder) => filesIn(join(root, folder), licenseName))
    .map((path) => section(basename(path), path))
    .join("");
}

/** Writes LICENSE and the folder licenses/. @param {string} folder */
export function writeLicenses(folder) {
  const others = join(folder, "licenses");
  mkdirSync(others);
  copyFileSync(join(root, "LICENSE"), join(folder, "LICENSE"));
  copyFileSync(join(root, "scripts/notices.txt"), join(others, "notices.txt"));
  writeFileSync(join(others, "go-modules.txt"), goModules());
  writeFileSync(join(others, "npm-packages.txt"), npmPackages());
  writeFileSync(join(others, "fonts.txt"), fonts());
  writeFileSync(join(others, "word-lists.txt"), wordLists());
}
