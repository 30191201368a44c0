// npm runs this before it installs or packs Parlor from source, and also after `npm install` or
// `npm ci` in a checkout, which must not start a build.
import { realpathSync } from "node:fs";
import { root } from "./commands.js";
import { build } from "./steps.js";

const { npm_command: command, npm_config_global: global, npm_config_local_prefix: project = root } = process.env;
const inCheckout = global !== "true" && realpathSync(project) === realpathSync(root);

if (!inCheckout || command === "pack" || command === "publish") build();
