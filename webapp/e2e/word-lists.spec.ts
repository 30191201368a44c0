import { mkdirSync, writeFileSync } from "node:fs";
import { expectAccessible } from "./support/axe.ts";
import { deal, logLines, playOn, preview, rackTile, squaresThatAre, startTyping } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

const centre = { row: 8, column: 8 };

async function listIn(visitor: Visitor, language: string) {
  const { lexicons } = await visitor.api<{ lexicons: { id: string; language: string }[] }>(
    "{ lexicons { id language } }",
  );
  return { scrabble: { lexicon: lexicons.find((list) => list.language === language)?.id } };
}

test("a game in Spanish has a CH tile, from the rack to the top scores", async ({ ada, bob }, { project }) => {
  const holdsChe = (rack: string) => rack.includes("Č") && rack.includes("E");
  const { id, first, second } = await deal(ada, bob, holdsChe, await listIn(ada, "es"));
  const { page } = first;
  await Promise.all([first.sit(id), second.sit(id)]);
  await expect(rackTile(first, "CH")).toHaveAccessibleName("CH, 5 points");
  await second.press(second.page.getByText("Unseen tiles"));
  await expect(second.page.getByRole("list", { name: "Unseen tiles" })).toContainText("CH×1");
  await first.press("Exchange tiles");
  await expect(page.getByRole("dialog").getByRole("button", { name: "CH, 5 points" })).toBeVisible();
  await first.confirm("Cancel");

  await startTyping(first, centre, "across");
  await page.keyboard.type("k");
  await expect(first.toast).toHaveText("There’s no K on your rack.");
  await page.keyboard.type("che");
  await expect(squaresThatAre(first, "not played yet")).toHaveText(["CH5", "E1"]);
  await expect(preview(first)).toContainText("CHE 12");
  await expectAccessible(page, "scrabble-spanish", project.name);
  await first.press("Play word");
  await expect(second.square(8, 8)).toHaveAccessibleName(/CH, 5 points/);
  await expect(logLines(second)).toContainText([`${first.name} played CHE`]);
  await second.press(second.square(8, 8));
  await expect(second.page.locator(".tapped-words")).toContainText("CHE");

  await second.press("Word checker");
  await expect(second.region("Two-letter words").getByRole("button", { name: "CHE", exact: true })).toBeVisible();
  await second.page.getByLabel("Word", { exact: true }).fill("chillón");
  await second.confirm("Check");
  await expect(second.page.getByRole("dialog")).toContainText("CHILLON can be played.");

  await playOn([second, first], id);
  await expect(first.region("Top scores: Scrabble")).toContainText("Spanish");
  await expect(page.locator("main")).not.toContainText(/[ČĽŘ]/i);
  await first.press("Rematch");
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(page.locator(".situation")).toContainText("Word list: Spanish.");
});

test("each language has its own top scores", async ({ ada, bob, ownServer }) => {
  await ownServer([ada, bob]);
  let winner: Visitor | undefined;
  // A draw has no winner, and so no score to save.
  while (!winner) {
    const { id } = await deal(ada, bob, undefined, await listIn(ada, "fr"));
    await playOn([ada, bob], id);
    const { game } = await ada.api<{ game: { seats: { result: string }[] } }>(
      "query($id: ID!) { game(id: $id) { seats { result } } }",
      { id },
    );
    winner = [ada, bob].find((_, seat) => game.seats[seat]?.result === "WON");
    await winner?.act("submitScore", id, 'user: "Zoé"');
  }
  await ada.open("/scores");
  const table = ada.region("Top scores: Scrabble");
  await expect(table).toContainText("No scores yet");
  await table.getByLabel("Words in").selectOption("French");
  await ada.page.reload();
  await expect(table.getByRole("rowheader")).toHaveText(["Zoé"]);
});

test.describe("in a Polish browser", () => {
  test.use({ locale: "pl-PL" });

  test("the host's list is the default, and its letters can be typed and picked", async ({
    ada,
    bob,
    ownServer,
  }, info) => {
    const server = await ownServer([ada, bob]);
    mkdirSync(info.outputDir, { recursive: true });
    writeFileSync(info.outputPath("klub.txt"), "łza\nłąka\nżal\nłoś\nłyk\nał\n");
    server.flags = ["--word-lists", `pl=${info.outputPath("klub.txt")}`];
    await server.stop();
    await server.start();

    await ada.becomeGuest("Ada");
    await ada.open("/");
    await ada.start("Scrabble", "Invite a friend");
    await bob.sit(await ada.gameId());
    await expect(bob.page.locator(".situation")).toContainText("Word list: Polish (klub).");
    await ada.open("/");
    await ada.start("Scrabble", /time limits/);
    await ada.unfold();
    await expect(ada.page.getByLabel("Word list").locator(":checked")).toHaveText("Polish (klub)");
    await ada.page.getByLabel("Word list").selectOption("French");
    await ada.choose("Three");
    await ada.confirm("Start game");
    await expect(ada.page.locator(".situation")).toContainText("Word list: French.");

    const holdsBoth = (rack: string) => rack.includes("Ł") && rack.includes("?");
    const { id, first } = await deal(ada, bob, holdsBoth, await listIn(ada, "pl"));
    await first.sit(id);
    await expect(rackTile(first, "Ł")).toHaveAccessibleName("Ł, 3 points");
    await startTyping(first, centre, "across");
    await first.page.keyboard.type("?");
    const picker = first.page.getByRole("dialog");
    await expect(picker.getByRole("button", { name: /^[ĄŻQ]$/ })).toHaveText(["Ą", "Ż"]);
    await expectAccessible(first.page, "blank-polish", info.project.name);
    await first.confirm("A");
    // Playwright's own keyboard has no such key. A Mac types it with Option.
    await first.square(8, 9).dispatchEvent("keydown", { key: "ł", altKey: true });
    await first.press("Play word");
    await expect(logLines(first)).toContainText(["You played AŁ"]);
  });
});
