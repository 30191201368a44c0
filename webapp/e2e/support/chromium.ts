import { existsSync } from "node:fs";
import { findProgram } from "./programs.ts";

const onPath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
const candidates = process.env.PARLOR_CHROMIUM
  ? [process.env.PARLOR_CHROMIUM]
  : [onPath ?? "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"];

// The address bar's pop-ups and a spare renderer cost CPU for each window, even without a screen. This
// switch replaces Playwright's own, so the rest repeats what Playwright turns off.
const disabledFeatures = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
];

/** How to start the system's Chromium. `executablePath` is undefined if there is none. */
export const launchOptions = {
  executablePath: candidates.find(existsSync),
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${disabledFeatures.join(",")}`],
};
