import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // A passing test uses up none of these. They leave room for a cold Go build.
    testTimeout: 180_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    // Each file has a server of its own, so they can share the loaded modules.
    isolate: false,
  },
});
