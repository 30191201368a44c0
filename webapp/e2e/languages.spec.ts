import { expectAccessible } from "./support/axe.ts";
import { deal } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";

test.use({ locale: "de-AT" });

test("the language is the browser's until another is chosen, and German fits a phone", async ({ ada, bob }) => {
  const { id, first } = await deal(ada, bob);
  const { page } = first;
  await first.open("/");
  await expect(first.region("Deine Partien")).toContainText("Du bist dran");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.getByText("Von einem KI-Modell")).toBeVisible();
  await expectAccessible(page, "home-german", "phone");

  await first.open(`/play/${id}`);
  await first.press(page.getByRole("group", { name: "Deine Bank" }).getByRole("button").first());
  await expectAccessible(page, "scrabble-german", "phone");

  await page.getByLabel("Sprache").selectOption("Français");
  await expect(page.getByRole("group", { name: "Ton chevalet" }).getByRole("button", { pressed: true })).toBeVisible();
  await expect(page).toHaveTitle("À toi de jouer · Scrabble · Parlor");
  await page.reload();
  await expect(first.button("Mélanger")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");

  await page.route("**/*.es.json", (route) => route.abort());
  await page.getByLabel("Langue").selectOption("Español");
  await expect(page.getByText("Cette langue n’a pas pu être chargée")).toBeVisible();
  await expect(page.getByLabel("Langue")).toHaveValue("fr");
});
