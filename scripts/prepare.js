// npm runs this before it installs or packs Parlor from source, and also after `npm install` or
// `npm ci` in a checkout, which must not start a build.
import { realpathSync } from "node:fs";
import { fail, root } from "./commands.js";
import { build } from "./steps.js";

const { env } = process;
const global = env.npm_config_global === "true";
const inCheckout = !global && realpathSync(env.npm_config_local_prefix ?? root) === realpathSync(root);
// npm's fetcher sets this while it prepares a clone.
const fromGit = env._PACOTE_NO_PREPARE_ !== undefined;

if (global && fromGit && env.npm_config_install_links !== "true") {
  fail("add --install-links. Without it, npm links the command to a temporary clone and then deletes the clone.");
}
if (!inCheckout || env.npm_command === "pack" || env.npm_command === "publish") build();
