// Draws the home-screen icons from public/icon.svg.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.ts";

const folder = new URL("../public/", import.meta.url);
const browser = await chromium.launch(launchOptions);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the tile inside any shape that a launcher cuts the icon to.
  await page.setContent(
    `<body style="margin: 19vw; background: #275a48"><div style="rotate: -6deg">${readFileSync(new URL("icon.svg", folder))}`,
  );
  await page.screenshot({ path: fileURLToPath(new URL(`icon-${size}.png`, folder)) });
}
await browser.close();
