import type { Page } from "@playwright/test";

/** Runs one of the operations that the playground opens with. */
export async function runExample(page: Page, operation: string) {
  await page.getByRole("button", { name: "Choose operation to run" }).click();
  await page.getByRole("menuitemradio", { name: operation }).click();
  await page.getByRole("button", { name: "Run operation" }).click();
}
