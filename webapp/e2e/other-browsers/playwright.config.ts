import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. It cannot drive the system's own WebKit, so WebDriver does.
export default defineConfig({
  outputDir: "../../test-results/other-browsers",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
});
