import { test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server.ts";
import { noteClicks, Visitor } from "./visitor.ts";

interface Fixtures {
  ada: Visitor;
  bob: Visitor;
  newVisitor(): Promise<Visitor>;
  /** Moves these visitors to a fresh server, for a test that stops it or reads its public lists. */
  ownServer(visitors: Visitor[], basePath?: string, pushServices?: string): Promise<Server>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await Server.launch();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  async newVisitor({ browser, server, hasTouch }, use) {
    const visitors: Visitor[] = [];
    const faults: string[] = [];
    await use(async () => {
      const visitor = new Visitor(await (await browser.newContext()).newPage(), server, hasTouch);
      await visitor.page.addInitScript(noteClicks);
      watchForFaults(visitor.page, faults);
      visitors.push(visitor);
      return visitor;
    });
    await Promise.all(visitors.map(({ page }) => page.context().close()));
    expect(faults).toEqual([]);
  },

  ada: async ({ newVisitor }, use) => use(await newVisitor()),
  bob: async ({ newVisitor }, use) => use(await newVisitor()),

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async ownServer({}, use) {
    let own: Server | undefined;
    await use(async (visitors, basePath, pushServices) => {
      own = await Server.launch(basePath, pushServices);
      for (const visitor of visitors) visitor.server = own;
      return own;
    });
    await own?.dispose();
  },
});

/** No test may raise an uncaught error, break the Content-Security-Policy, or reach for another host. */
function watchForFaults(page: Page, faults: string[]) {
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    const { protocol, hostname, href } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== "127.0.0.1") faults.push(`Request to ${href}`);
  });
}

export { expect };
