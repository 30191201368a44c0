import { centreOf } from "./support/fingers.ts";
import { hold } from "./support/network.ts";
import { logLines, positionOf, rackShown, rackTiles, skipTurn } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

const cover = ({ page }: Visitor) => page.getByRole("button", { name: /^Show .+’s tiles$/ });

async function expectCovered(visitor: Visitor) {
  await expect(visitor.page.locator(".handover")).toBeVisible();
  await expect(visitor.page.locator(".rack .tile, .unseen-tiles, [data-holds=drafted]")).toHaveCount(0);
}

test("each rack, with its order and draft, is hidden until its owner taps", async ({ ada }) => {
  await ada.open("/");
  await ada.start("Scrabble", /time limits/);
  await ada.choose("One, passed round");
  await ada.page.getByLabel("Name of player 1").fill("Gran");
  await ada.page.getByLabel("Name of player 2").fill("Tom");
  await ada.confirm("Start game");
  const id = await ada.gameId();
  await expectCovered(ada);
  const [first, second] = (await cover(ada).innerText()).includes("Gran") ? ["Gran", "Tom"] : ["Tom", "Gran"];

  await ada.press(`Show ${first}’s tiles`);
  await ada.press("Shuffle");
  const order = await rackShown(ada);
  await ada.press(rackTiles(ada).and(ada.page.locator(':not([aria-label="Blank"])')).first());
  await ada.press(ada.square(8, 8));
  await ada.page.reload();
  await expectCovered(ada);
  await ada.press(`Show ${first}’s tiles`);
  await expect(ada.page.locator("[data-holds=drafted]")).toHaveCount(1);

  const release = await hold(ada, "PassTurn");
  await skipTurn(ada);
  await expectCovered(ada);
  await expect(cover(ada)).toBeHidden();
  release();
  await expect(logLines(ada).first()).toContainText(`${first} skipped a turn`);
  await expectCovered(ada);
  await ada.press(`Show ${second}’s tiles`);
  expect([...(await rackShown(ada))].sort()).toEqual([...(await positionOf(ada, id)).rack].sort());
  await ada.press("Shuffle");
  await skipTurn(ada);
  await ada.press(`Show ${first}’s tiles`);
  expect(await rackShown(ada)).toBe(order);

  await ada.press("Resign");
  await expect(ada.heading(`Resign for ${first}?`)).toBeVisible();
  await ada.confirm("Resign");
  await expect(ada.region("Result")).toContainText(`${second} won${first} resigned.`);
});

test("no rack shows while the computer thinks, nor for a second tap or Enter", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const id = await ada.create({ kind: "SCRABBLE", opponents: ["SELF", "EASY_BOT"], seatNames: ["Gran", "Tom"] });
  // Without a socket, the page hears of the computer's move only when it asks.
  await ada.page.routeWebSocket(/graphql/, (socket) => socket.close());
  await ada.sit(id);
  if ((await cover(ada).innerText()).includes("Gran")) await ada.act("passTurn", id);
  await ada.press("Show Tom’s tiles");
  const release = await hold(ada, "GameNow");
  const buttons = await centreOf(ada.button("Play word"));
  await skipTurn(ada);
  await expect(ada.page.getByText("The computer is thinking.")).toBeVisible();
  await expectCovered(ada);
  release();
  await expect(ada.button("Show Gran’s tiles")).toBeVisible();
  await ada.page.keyboard.press("Enter");
  await expectCovered(ada);
  await ada.page.keyboard.press("Tab");
  await expect(cover(ada)).toBeFocused();
  await ada.page.touchscreen.tap(buttons.x, buttons.y);
  await expectCovered(ada);
});
