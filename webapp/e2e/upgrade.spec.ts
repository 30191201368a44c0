import { deal, noBlanks, squaresThatAre, typeTiles } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

/** Asks the server for files that it lacks in place of these, as after an upgrade. A reload ends that, unless it `lasts`. */
async function outdate({ page }: Visitor, files: RegExp, { lasts = false } = {}) {
  const tab = { reloads: 0 };
  let leaving = false;
  page.on("request", (request) => {
    leaving ||= request.isNavigationRequest();
  });
  // Several missing files may each ask for the one reload, so this counts pages and not requests.
  page.on("domcontentloaded", () => leaving && tab.reloads++);
  await page.route(files, async (route) => {
    if (leaving && !lasts) return route.fallback();
    const url = route.request().url().replace("/assets/", "/assets/old-");
    await route.fulfill({ response: await route.fetch({ url, headers: await route.request().allHeaders() }) });
  });
  return tab;
}

test("after an upgrade, the next screen comes by a reload that keeps a draft", async ({ ada, bob }) => {
  const { id, first, play } = await deal(ada, bob, noBlanks);
  await first.sit(id);
  await typeTiles(first, play.tiles);
  const tab = await outdate(first, /\/assets\//);
  await first.press(first.link("Scores"));
  await expect(first.region("Top scores: Hangman: everyday words")).toBeVisible();
  expect(tab.reloads).toBe(1);
  await first.page.goBack();
  await expect(squaresThatAre(first, "not played yet")).toHaveCount(play.tiles.length);
});

test("after an upgrade, a language that is chosen comes by a reload", async ({ ada }) => {
  await ada.open("/scores");
  await expect(ada.region("Top scores: Hangman: everyday words")).toBeVisible();
  const tab = await outdate(ada, /\.de\.json$/);
  await ada.page.getByLabel("Language", { exact: true }).selectOption("de");
  await expect(ada.page.locator("html")).toHaveAttribute("lang", "de");
  expect(tab.reloads).toBe(1);
});

for (const [what, files] of Object.entries({ script: /EntrancePage.*\.js$/, messages: /EntrancePage.*\.json$/ })) {
  test(`a screen that stays without its ${what} reloads only once`, async ({ ada }) => {
    await ada.open("/");
    const tab = await outdate(ada, files, { lasts: true });
    await ada.press(ada.link("Sign in"));
    await expect(ada.heading("This page didn’t load")).toBeVisible();
    expect(tab.reloads).toBe(1);
  });
}
