import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Checks that axe finds nothing and nothing overflows, in either theme. It takes screenshots if asked to. */
export async function expectAccessible(page: Page, screen: string, project: string) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const folder = process.env.PARLOR_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${screen}-${project}-${colorScheme}.png`, fullPage: true });

    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // A theme changes colours and nothing else, so the other rules need not be run twice.
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
  for (const print of ["large", "normal"]) {
    const width = await page.locator("html").evaluate((root, print) => {
      root.dataset.print = print;
      return root.scrollWidth;
    }, print);
    expect.soft(width, `${screen}, ${print} print`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  }
}
