import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.ts";

if (!launchOptions.executablePath) {
  const problem = "Chromium was not found. Install it, or set PARLOR_CHROMIUM to its path.";
  if (process.env.CI) throw new Error(problem);
  console.log(`Skipped the browser tests: ${problem}`);
  process.exit(0);
}

export default defineConfig({
  testDir: "e2e",
  testIgnore: "other-browsers/**",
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
    // mouse or a wide window makes a difference run on both.
    {
      name: "desktop",
      grep: [/@anyScreen/, /(accessibility|double-tap|scrabble-games|scrabble-placing)\.spec/],
      // CI has time to run these on the phone only.
      grepInvert: process.env.CI ? /(accessibility|double-tap|scrabble-placing)\.spec(?!.*@anyScreen)/ : [],
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: "phone",
      grepInvert: /@anyScreen/,
      use: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
    },
  ],
});
