// Takes the README's screenshots from bin/parlor, along the tours that the accessibility test follows.
import { fileURLToPath } from "node:url";
import { type BrowserContextOptions, chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.ts";
import { Server } from "../e2e/support/server.ts";
import { tours } from "../e2e/support/tour.ts";
import { Visitor } from "../e2e/support/visitor.ts";

const desktop = { viewport: { width: 1200, height: 790 } };
const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };

const shots: { file: string; tour: string; screen: string; device: BrowserContextOptions }[] = [
  { file: "home", tour: "around the games", screen: "home-empty", device: desktop },
  { file: "scrabble", tour: "Scrabble", screen: "scrabble", device: desktop },
  { file: "phone", tour: "Scrabble", screen: "scrabble", device: { ...phone, colorScheme: "dark" } },
];

const browser = await chromium.launch(launchOptions);
for (const { file, tour, screen, device } of shots) {
  const server = await Server.launch();
  const arrive = async () =>
    new Visitor(await browser.newPage({ ...device, reducedMotion: "reduce" }), server, device.hasTouch ?? false);
  try {
    await tours[tour]?.(await arrive(), await arrive(), async (shown, { page }) => {
      const path = fileURLToPath(new URL(`../../docs/screenshots/${file}.png`, import.meta.url));
      if (shown === screen) await page.screenshot({ path });
    });
  } finally {
    await server.dispose();
  }
}
await browser.close();
