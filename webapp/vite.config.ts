import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { messages } from "./tools/messages/plugin.ts";
import { precompress } from "./tools/precompress.ts";

export default defineConfig({
  // Addresses are relative to <base href>, which the server sets from --base-path.
  base: "./",
  plugins: [messages(), react(), precompress()],
  build: {
    outDir: "built/site",
    // The oldest browsers that docs/web-app.md promises. Vite's own default moves with its version.
    target: ["chrome111", "edge111", "safari16.4", "ios16.4", "firefox125"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Only Safari 16 lacks module preloads, and it fetches the same files a moment later.
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // Sized for the playground's editor. A browser test holds the app itself to its budget.
    chunkSizeWarningLimit: 5000,
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      input: ["index.html", "playground.html"],
      // GraphiQL is full of "use client" and "use no memo", which mean nothing to this build.
      onLog: (level, log, report) => log.code === "MODULE_LEVEL_DIRECTIVE" || report(level, log),
    },
  },
  // The module that starts the editor's workers is written for Vite's own transforms, which pre-bundling skips.
  optimizeDeps: {
    entries: "index.html",
    exclude: ["graphiql/setup-workers/vite", "@graphiql/react/setup-workers/vite"],
  },
  server: {
    // The Host header is kept, so the server sees the page and the API as one origin.
    proxy: { "/graphql": { target: `http://${process.env.PARLOR_LISTEN ?? "127.0.0.1:8080"}`, ws: true } },
  },
  // The timeout is generous, as it only decides how long a failure takes.
  test: {
    include: ["{src,tools}/**/*.test.ts"],
    setupFiles: "src/testing/setup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
