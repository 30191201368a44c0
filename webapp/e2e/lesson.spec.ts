import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe.ts";
import { scan } from "./support/qr.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

/** Guesses "ox" with one miss, and loses "emu". Their lengths tell which is on the table. */
async function playWord(pupil: Visitor, number: number) {
  await expect(pupil.heading(`Word ${number} of 2`)).toBeVisible();
  await expect(pupil.page.getByRole("img", { name: "Flower: 3 of 3 petals left" })).toBeVisible();
  const isOx = (await pupil.page.locator(".phrase [data-found]").count()) === 2;
  await expect(pupil.page.locator(".clue")).toHaveText(isOx ? ["Clue: An ___ pulls a cart"] : []);
  for (const key of isOx ? "ZOX" : "ZQJ") await pupil.press(key);
  await expect(pupil.heading(isOx ? "You got it!" : "Not this time")).toBeVisible();
}

test("a lesson, from a pasted list to its results", async ({ ada: teacher, bob: pupil }, { project }) => {
  const look = (screen: string, { page }: Visitor) => expectAccessible(page, screen, project.name);
  await teacher.open("/");
  await teacher.press(teacher.link("Word set for a class"));
  await teacher.page.getByLabel("Title").fill("Week 3");
  const words = teacher.page.getByRole("textbox", { name: "Words" });
  const list = "Animals\n1. ox – An ox pulls a cart\n\n2. emu";
  await words.fill(`${list}\n3. кот`);
  const preview = teacher.region("How your list was read");
  await expect(preview).toContainText("Line 5: “3. кот” No key reveals");
  await expect(preview.getByRole("listitem")).toHaveText(["oxAn ox pulls a cart", "emu"]);
  await look("set-new", teacher);
  await words.fill(list);
  await teacher.choose("3");
  await teacher.choose("Flower");
  await teacher.press("Save and get the link");
  await teacher.press("Fill the screen");
  const link = await scan(teacher.page.getByRole("dialog").getByRole("img"));
  expect(link).toBe(teacher.page.url());

  await pupil.page.goto(link ?? "");
  await pupil.page.getByLabel("Your name").fill("Poo");
  await pupil.press("Start guessing");
  await expect(teacher.page.getByRole("dialog")).toContainText("1 pupil");
  await teacher.confirm("Close");
  await playWord(pupil, 1);
  await look("set-word", pupil);
  await pupil.press("Next word");
  await expect(pupil.heading("Word 2 of 2")).toBeVisible();
  await pupil.open("/");
  await pupil.press(pupil.link("Week 3 1 of 2 done"));
  await playWord(pupil, 2);
  await pupil.press("How did I do?");
  await expect(pupil.region("Words to practise")).toContainText(/practiseemu.*bird/);

  const results = teacher.region("Results");
  await expect(results.getByRole("row")).toHaveText(["PupilDone21", "Poo2/2X1", "Not guessed10"]);
  await results.getByLabel("Show the words").check();
  await expect(results.getByRole("columnheader")).toHaveText(["Pupil", "Done", "emu", "ox"]);
  await look("set-results", teacher);
  await teacher.press("Poo");
  await teacher.page.getByLabel("Name in this set").fill("Bob");
  await teacher.confirm("Change name");
  const download = teacher.page.waitForEvent("download");
  await teacher.press("Download CSV");
  expect(await readFile(await (await download).path(), "utf8")).toContain("ox,emu\r\nBob,1,1,1,X");

  await teacher.press("Bob");
  await teacher.confirm("Remove from the set");
  await expect(pupil.heading("You’re no longer in this word set")).toBeVisible();
  await teacher.press("Make a copy");
  await expect(preview.getByRole("listitem")).toHaveText(["oxAn ox pulls a cart", "emu"]);
  await teacher.page.goBack();
  await teacher.press("Delete the set");
  await teacher.confirm("Delete");
  await expect(pupil.heading("There’s no word set here")).toBeVisible();
});
