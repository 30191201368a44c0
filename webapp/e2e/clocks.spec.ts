import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

test("a clock ticks beside the board, goes into overtime, and costs points at the end", async ({
  ada,
  bob,
  ownServer,
}, info) => {
  const server = await ownServer([ada, bob]);
  const clock = { seconds: 5, overtimeSeconds: 600 };
  const id = await startGame(ada, bob, { kind: "SCRABBLE", clock, freeFirstTurn: true });
  const { game } = await ada.api<{ game: { turn: { isMine: boolean } } }>(`{ game(id: "${id}") { turn { isMine } } }`);
  const [slow, quick] = game.turn.isMine ? [ada, bob] : [bob, ada];
  const round = async () => {
    for (const player of [slow, quick]) await player.act("passTurn", id);
  };
  await slow.open("/");
  await expect(slow.region("Your games")).toContainText("5 seconds a player");
  await slow.sit(id);
  const clockOf = (name: string) => slow.page.getByRole("timer", { name: `${name}’s clock` });
  await expect(clockOf(slow.name)).toHaveText("0:05");

  await round();
  await expect(clockOf(slow.name)).toHaveText(/^−0:\d\d −10 pts$/);
  await expect(slow.page.getByText("Overtime is costing you 10 points.")).toBeAttached();
  const countdown = slow.page.getByRole("timer", { name: "Time left for this turn" });
  await expect(countdown).toContainText(/Overtime\s*9:/);
  await expect(clockOf(quick.name)).toHaveText("0:05");
  for (const part of [clockOf(slow.name), clockOf(quick.name), slow.page.locator(".stage")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(slow.page, "overtime", info.project.name);

  await server.stop();
  await expect(clockOf(slow.name)).toContainText("not live");
  const held = await countdown.innerText();
  await slow.page.waitForTimeout(1500);
  expect(await countdown.innerText()).toBe(held);
  await server.start();
  await expect(clockOf(slow.name)).toContainText("pts");
  await expect(countdown).not.toHaveText(held, { useInnerText: true });

  await round();
  await round();
  await expect(slow.region("Result")).toContainText(/Overtime cost you \d0 points/);
  await expect(slow.page.getByText("You went into overtime")).toHaveCount(1);
});
