import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.ts";

if (!launchOptions.executablePath) {
  const problem = "Chromium was not found. Install it, or set PARLOR_CHROMIUM to its path.";
  if (process.env.CI) throw new Error(problem);
  console.log(`Skipped the browser tests: ${problem}`);
  process.exit(0);
}

// On two cores, CI has time for the main journeys but not for these files.
const details = process.env.CI
  ? /\/(casual|double-tap|free-board|getting-back|meanings|names|one-screen|rematch|scrabble-(drafts|placing|zoom)|small-screens|table|unanswered|word-lists)\.spec/
  : [];

export default defineConfig({
  testDir: "e2e",
  testIgnore: ["other-browsers/**", details].flat(),
  outputDir: "test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, as they only decide how long a failure takes.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions, actionTimeout: 20_000, reducedMotion: "reduce", screenshot: "only-on-failure" },
  projects: [
    // A test runs on the phone, or on the desktop if it is tagged @anyScreen. The files in which a
    // mouse or a wide window makes a difference run on both, except in CI.
    {
      name: "desktop",
      grep: process.env.CI
        ? /@anyScreen/
        : /@anyScreen|(accessibility|double-tap|scrabble-games|scrabble-placing)\.spec/,
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "phone",
      grepInvert: /@anyScreen/,
      use: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
    },
  ],
});
