import { expectAccessible } from "./support/axe.ts";
import {
  bestPlay,
  deal,
  logLines,
  noBlanks,
  playByApi,
  positionOf,
  preview,
  rackShown,
  typeTiles,
} from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";

test.skip(({ isMobile }) => !isMobile, "The smallest screen is the one at risk.");

const fivePoint = { scrabble: { challenges: "FIVE_POINT" } } as const;
const consonantsOf = (rack: string) => rack.replace(/[AEIOUYW]/g, "");

test("a phony gives no sign until it is challenged off, and a lost challenge costs 5 points", async ({ ada, bob }, {
  project,
}) => {
  // No word has five letters in the order of the alphabet and none of these.
  const suits = (first: string, second: string) => noBlanks(first, second) && consonantsOf(first).length >= 5;
  const { id, first, second, rack } = await deal(ada, bob, suits, fivePoint);
  const phony = consonantsOf(rack).slice(0, 5);
  await Promise.all([first.sit(id), second.sit(id)]);
  await expect(second.button("Challenge")).toHaveAttribute("aria-disabled", "true");
  const place = await second.button("Challenge").boundingBox();

  await typeTiles(
    first,
    [...phony].map((letter, index) => ({ row: 8, column: 8 + index, letter, blank: false })),
  );
  await expect(preview(first)).toHaveText(/^\d+ points$/);
  await expect(first.page.locator(".checker")).toHaveCount(0);
  await first.press("Play word");
  await expect(logLines(second)).toContainText([`${first.name} played ${phony}`]);
  expect(await second.button("Challenge").boundingBox()).toEqual(place);

  await second.press("Challenge");
  await expect(second.page.getByRole("dialog")).toContainText("A lost challenge adds 5 points to the play.");
  await expectAccessible(second.page, "challenge", project.name);
  await second.confirm("Challenge");
  for (const { page } of [first, second]) {
    await expect(page.locator(".caption")).toContainText(`challenged off. ${phony} is not in the word list.`);
    await expect(page.locator(".board .tile")).toHaveCount(0);
  }
  expect([...(await rackShown(first))].sort().join("")).toBe(rack);
  await expectAccessible(first.page, "challenged-off", project.name);

  await playByApi(second, id, undefined);
  await playByApi(first, id, await bestPlay(first, await positionOf(first, id)));
  await expect(logLines(second)).toHaveCount(4);
  await second.press("Challenge");
  await second.confirm("Challenge");
  await expect(first.page.locator(".caption")).toContainText(
    "Your play was challenged, but stands and gains 5 points.",
  );
  await expect(second.heading("Your turn")).toBeVisible();
  await expect(second.button("Challenge")).toHaveAttribute("aria-disabled", "true");

  await first.act("resign", id);
  await first.open(`/play/${id}/review?turn=1`);
  await expect(first.page.locator(".asides")).toContainText("Your play was challenged off");
});

test("a play that goes out is accepted or challenged", async ({ ada, bob }, { project }) => {
  let { id, first: mover, second: other } = await deal(ada, bob, undefined, fivePoint);
  for (;;) {
    const position = await positionOf(mover, id);
    // Now and then both players are stuck with tiles, and nobody goes out.
    if (position.over) {
      ({ id, first: mover, second: other } = await deal(ada, bob, undefined, fivePoint));
      continue;
    }
    if (!(await positionOf(other, id)).rack) break;
    await playByApi(mover, id, await bestPlay(mover, position));
    [mover, other] = [other, mover];
  }
  await mover.sit(id);
  await expect(mover.page.locator(".caption")).toContainText("That was the last tile: accept or challenge.");
  await expect(mover.page.locator(".controls button")).toHaveText(["Challenge", "Accept"]);
  await expectAccessible(mover.page, "last-play", project.name);
  await mover.press("Challenge");
  await expect(mover.page.getByRole("dialog")).toContainText("If the play stands, the game ends.");
  await mover.confirm("Cancel");
  await mover.press("Accept");
  await mover.confirm("Accept");
  await expect(mover.region("Result")).toContainText(`${other.name} played the last tile`);
  await expect(logLines(mover).filter({ hasText: "You accepted the last play" })).toHaveCount(1);
});

test("the Club preset is named to the guest, and remembered", async ({ ada, bob }, { project }) => {
  await ada.open("/");
  await ada.start("Scrabble", /time limits/);
  await ada.choose("Friend");
  await ada.choose("Club");
  await expect(ada.page.getByLabel("Overtime", { exact: true })).toBeHidden();
  await ada.confirm("Start game");
  const id = await ada.gameId();
  await bob.sit(id);
  await expect(bob.page.locator(".situation")).toContainText("Five-point challenges");
  expect(await ada.api("query($id: ID!) { game(id: $id) { clock { seconds overtimeSeconds } } }", { id })).toEqual({
    game: { clock: { seconds: 1500, overtimeSeconds: 600 } },
  });

  await ada.open("/");
  await ada.start("Scrabble", /time limits/);
  await expect(ada.page.getByRole("radio", { name: "Club" })).toBeChecked();
  await ada.unfold();
  await expectAccessible(ada.page, "club-details", project.name);
  await ada.choose("Three");
  await expect(ada.page.getByRole("dialog")).toContainText("Challenges are for two players");
  await ada.confirm("Start game");
  await expect(ada.page.locator(".situation")).toContainText("Word list: English.");
  await expect(ada.page.locator(".situation")).not.toContainText("challenge");
});
