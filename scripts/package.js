// Writes dist/parlor-VERSION-OS-ARCH.tar.gz, and prints its path.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { go, output, root, run } from "./commands.js";
import { writeLicenses } from "./licenses.js";
import { build, checkToolchain, version } from "./steps.js";

checkToolchain();
const name = ["parlor", version, ...go("env", "GOOS", "GOARCH").split("\n")].join("-");
const dist = join(root, "dist");
const folder = join(dist, name);

rmSync(folder, { recursive: true, force: true });
// -trimpath keeps the builder's folders out of a binary that goes to other people.
build(join(folder, "parlor"), ["-trimpath"]);
writeLicenses(folder);
// Whoever unpacks it as root must not get the builder's user id, nor macOS's ._ files.
const owner = output("tar", ["--version"])?.includes("GNU") ? ["--owner=0", "--group=0"] : ["--uid=0", "--gid=0"];
run("tar", ["-czf", `${name}.tar.gz`, ...owner, name], { cwd: dist, env: { ...process.env, COPYFILE_DISABLE: "1" } });
rmSync(folder, { recursive: true });
console.log(`${folder}.tar.gz`);
