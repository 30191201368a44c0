import { readFile } from "node:fs/promises";
import { hold } from "./support/network.ts";
import { deal, playOn, preview, squaresThatAre, startTyping } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

const gcg = `#player1 zoe Zoë
#player2 bo Bo
>zoe: AEINRST 8H AT +4 4
#note Too <b>hasty</b>,
on two lines.
>bo: BDGKVWX H8 .KVX +18 18
>zoe: EIN I8 .IE +7 11
`;

function moves(visitor: Visitor) {
  return visitor.page.getByRole("list", { name: "Moves" }).getByRole("button");
}

async function paste(visitor: Visitor, text: string) {
  await visitor.page.getByLabel("Or paste its text").fill(text);
  await visitor.press("Review the game");
}

async function openFirstTurn(visitor: Visitor, text: string) {
  await visitor.open("/review");
  await paste(visitor, text);
  await visitor.press(visitor.link("Turn by turn"));
}

test("a finished game opens on its story, keeps its turn in the address, and downloads as GCG", async ({
  ada,
  bob,
}) => {
  const { id, first, second, rack } = await deal(ada, bob);
  await first.act("passTurn", id);
  await playOn([first, second], id, 3);
  await first.open(`/play/${id}/review?turn=1`);
  await expect(first.heading("Your turn")).toBeVisible();
  await expect(first.link("Review the game")).toBeHidden();

  let reviews = 0;
  first.page.on("request", (request) => request.postData()?.includes("scrabbleReview") && reviews++);
  await first.act("resign", id);
  await first.press(first.link("Review the game"));
  await expect(first.page.getByRole("img", { name: /chance to win/ }).locator("polyline")).toHaveCount(2);
  await expect(first.page.getByRole("row", { name: first.name })).toContainText(/\/2\d+\.\d$/);
  await expect(first.region("The turns that mattered most").getByRole("link")).toHaveCount(3);
  await expect(first.region("Every turn").getByRole("link")).toHaveCount(4);
  await expect(first.region("Every turn")).toContainText("You resigned");

  await first.press(first.link("Turn by turn"));
  await expect(first.page.getByText("You skipped a turn.")).toBeVisible();
  const held = await first.page.getByRole("img", { name: /^Rack held/ }).getAttribute("aria-label");
  expect(held?.split(": ")[1]?.split(" ").sort()).toEqual([...rack].sort());
  await first.press("Next turn");
  await expect(first.page).toHaveURL(/review\?turn=2$/);
  for (let step = 0; step < 3; step++) await first.page.keyboard.press("ArrowRight");
  await expect(first.heading("Turn 4 of 4")).toBeVisible();
  await first.page.goBack();
  await expect(first.region("Every turn")).toBeVisible();
  expect(reviews).toBe(1);

  await first.open(`/play/${id}/review?turn=3`);
  await expect(first.heading("Turn 3 of 4")).toBeVisible();
  const download = first.page.waitForEvent("download");
  await first.press("Download GCG");
  expect((await download).suggestedFilename()).toMatch(/\.gcg$/);
  expect(await readFile(await (await download).path(), "utf8")).toContain("#player1 ");
});

test("a game of four has a line and a tally for each seat", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const id = await ada.create({ kind: "SCRABBLE", opponents: ["SELF", "SELF", "SELF"] });
  for (let turn = 0; turn < 12; turn++) await ada.act("passTurn", id);
  await ada.open(`/play/${id}/review`);
  await expect(ada.page.getByRole("img", { name: /chance to win/ }).locator("polyline")).toHaveCount(4);
  await expect(ada.page.getByRole("rowheader")).toHaveCount(4);
  await expect(ada.region("Every turn").getByText(/left over/)).toHaveCount(4);
  await ada.press(ada.region("Every turn").getByRole("link").last());
  await expect(ada.heading("Turn 12 of 12")).toBeVisible();
});

test("the better move can be looked for before it is shown, and is then seen with the board", async ({ ada }) => {
  await openFirstTurn(ada, gcg);
  await expect(moves(ada)).toHaveText([/^8H AT played, Score 4, Keeps EINRS, Equity \d+\.\d$/]);
  await ada.press("Try this turn again");
  await startTyping(ada, { row: 8, column: 8 }, "across");
  await ada.page.keyboard.type("retain\n");
  await expect(ada.page.getByText(/^8H RETAIN is \S+ short of the best, and no better/)).toBeVisible();
  await ada.page.keyboard.type("s");
  await expect(preview(ada)).toContainText("66 points");
  await ada.press("Play word");
  await expect(ada.page.getByText("You found it! No move is better than 8H RETAINS.")).toBeVisible();

  await ada.press("Show the best move");
  await expect(ada.region("This turn")).toContainText(/8[A-H] [A-Z]{7} is better: it uses all seven tiles/);
  await ada.press(moves(ada).last());
  await expect(squaresThatAre(ada, "suggested")).toHaveCount(7);
  await expect(moves(ada).last()).toBeInViewport({ ratio: 0.9 });
  await expect(ada.page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });

  await ada.press(moves(ada).first());
  await ada.press(ada.square(8, 8));
  await expect(ada.page.locator(".briefs")).toContainText(/^AT \w+/);
});

test("a deep analysis can be stopped, and adds the chances to win", async ({ ada }) => {
  await openFirstTurn(ada, gcg);
  await ada.press("Show it");
  const release = await hold(ada, "Analysis");
  await Promise.all([ada.page.waitForRequest("**/graphql"), ada.press("Deep analysis")]);
  await Promise.all([ada.page.waitForEvent("requestfailed"), ada.press("Stop thinking")]);
  release();
  await ada.press("Deep analysis");
  await expect(moves(ada).first()).toContainText(/Wins \d+%/);
});

test("a Latin-1 file is reviewed with its notes and its unlisted words, and outlasts a reload", async ({ ada }) => {
  await ada.open("/");
  await ada.press(ada.link("Review a GCG file"));
  const chooser = ada.page.waitForEvent("filechooser");
  await ada.press("Choose a file");
  const buffer = Buffer.from(gcg.replaceAll("\n", "\r\n"), "latin1");
  await (await chooser).setFiles({ name: "club.gcg", mimeType: "text/plain", buffer });
  await expect(ada.page.getByRole("rowheader")).toHaveText(["Zoë", "Bo"]);
  await expect(ada.page.getByText("The file stops before the end of the game.")).toBeVisible();
  await expect(ada.region("Every turn")).toContainText("Too <b>hasty</b>, on two lines.");

  await ada.press(ada.region("Every turn").getByRole("link", { name: /AKVX is not in the word list/ }));
  await ada.page.reload();
  await expect(ada.region("This turn")).toContainText("AKVX is not in the word list.");
  await expect(moves(ada).first()).toContainText("H8 AKVX");
  await ada.press("Next turn");
  await expect(ada.region("This turn")).toContainText("This turn can’t be judged");
});

test("a broken file is refused by its line and a large one by its size, and a good one can be dropped", async ({
  ada,
}) => {
  await ada.open("/review");
  await expect(ada.page.getByText(/of up to 48 KB/)).toBeVisible();
  await paste(ada, gcg.replace("H8", "Z8"));
  await expect(ada.page.locator(".refusal")).toContainText(/^Line 6.*>bo: BDGKVWX Z8/);

  const drop = async (text: string) => {
    const dataTransfer = await ada.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "club.gcg"));
      return transfer;
    }, text);
    await ada.page.dispatchEvent("h1", "drop", { dataTransfer });
  };
  await drop(gcg.padEnd(50_000, "\n"));
  await expect(ada.page.locator(".refusal")).toContainText("at most 48 KB");
  await drop(gcg);
  await expect(ada.page.getByRole("rowheader")).toHaveText(["Zoë", "Bo"]);
});

test("a Spanish file keeps its CH as one tile", async ({ ada }) => {
  await openFirstTurn(ada, "#tile-distribution spanish\n#player1 a Ana\n#player2 b Bo\n>a: [CH]AEOSLN 8H LA +4 4");
  await expect(ada.page.getByRole("img", { name: /^Rack held:.* CH / })).toBeVisible();
  await expect(moves(ada).first()).toContainText("Keeps [CH]ENOS");
});
