import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const candidates = process.env.PARLOR_CHROMIUM
  ? [process.env.PARLOR_CHROMIUM]
  : [...onPath, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"];

/** How to start the system's Chromium. `executablePath` is undefined if there is none. */
export const launchOptions = {
  executablePath: candidates.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};
