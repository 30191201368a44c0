import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe.ts";
import { scan } from "./support/qr.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

interface Bout {
  gameId: string;
  sides: { entrant: { player: { name: string } } }[];
}

/** The open games of the newest round, each with its players' names in the order of the seats. */
async function openGames(visitor: Visitor, id: string) {
  const { tournament } = await visitor.api<{ tournament: { round: { bouts: (Bout & { outcome: string | null })[] } } }>(
    "query($id: ID!) { tournament(id: $id) { round { bouts { gameId outcome sides { entrant { player { name } } } } } } }",
    { id },
  );
  return tournament.round.bouts
    .filter(({ outcome }) => !outcome)
    .map(({ gameId, sides }) => ({ gameId, names: sides.map(({ entrant }) => entrant.player.name) }));
}

test("five players have an evening of it, though one never comes", async ({ ada, bob, newVisitor }, { project }) => {
  const check = (visitor: Visitor, screen: string) =>
    expectAccessible(visitor.page, `tournament-${screen}`, project.name);

  await ada.open("/");
  await ada.press(ada.link("Organise a tournament"));
  await ada.page.getByLabel("Title").fill("Friday night");
  await ada.choose("Tic-Tac-Toe");
  await check(ada, "form");
  await ada.press("Create tournament");
  await expect(ada.button("Start round 1")).toBeDisabled();
  await expect(ada.button("Start round 1")).toHaveAccessibleDescription("A round needs at least two players.");
  const link = (await scan(ada.page.getByRole("img", { name: /QR code/ }))) ?? "";
  const id = link.split("/tournaments/")[1] ?? "";

  const players = new Map([["Bob", bob]]);
  async function enter(name: string) {
    const player = await newVisitor();
    await player.becomeGuest(name);
    await player.api("mutation($id: ID!) { joinTournament(id: $id) { id } }", { id });
    players.set(name, player);
  }
  // The second and the fifth to join meet in round 1.
  await enter("Cy");
  await bob.page.goto(link);
  await bob.page.getByLabel("Your name").fill("Bob");
  await bob.press("Join");
  await expect(bob.heading("You’re in")).toBeVisible();
  for (const name of ["Di", "Ed", "Noel"]) await enter(name);
  await expect(ada.heading("5 players")).toBeVisible();
  await check(ada, "joining");

  async function awaitNoel(gameId: string) {
    await bob.press("Start your game");
    await expect(bob.heading("Waiting for Noel")).toBeVisible();
    expect(await bob.gameId()).toBe(gameId);
    await expect(bob.page.getByRole("button", { name: /Leave|Delete|Copy link/ })).toHaveCount(0);
    await check(bob, "table");
    await expect(ada.region("For the organiser")).toContainText("no result yet. Waiting for Noel.");

    await ada.press("Organiser’s tools");
    await ada.press(ada.region("Pairings").getByRole("listitem").filter({ hasText: "Noel" }).getByRole("button"));
    await ada.choose("Bob wins");
    await check(ada, "award");
    await ada.confirm("Save result");
    await expect(bob.heading("You won against Noel")).toBeVisible();
    await expect(bob.page).toHaveURL(link);
    const noel = players.get("Noel") as Visitor;
    await noel.open(`/play/${gameId}`);
    await expect(noel.region("Was it a tournament game?")).toBeVisible();
    await check(noel, "awarded-link");
    await noel.press(noel.region("Was it a tournament game?").getByRole("link", { name: "Friday night" }));
    await expect(noel.page).toHaveURL(link);
    await ada.press("Withdraw Noel");
    await ada.confirm("Yes, withdraw");
    await expect(ada.button("Bring back Noel")).toBeVisible();
    await check(ada, "tools");
    await ada.press("Organiser’s tools");
  }

  /** The first in the alphabet wins, as the other resigns. */
  async function settle(gameId: string, names: string[]) {
    for (const name of names) await players.get(name)?.act("joinGame", gameId);
    await players.get(names.toSorted()[1] ?? "")?.act("resign", gameId);
  }

  async function playFromHome(gameId: string) {
    await bob.open("/");
    await expect(bob.region("Invitations")).toContainText("Your tournament game of Tic-Tac-Toe with Cy");
    await expect(bob.region("Invitations").getByRole("button")).toHaveText(["Start your game"]);
    await expect(bob.region("Your tournaments")).toContainText("Friday night");
    await check(bob, "home");
    await bob.press("Start your game");
    await players.get("Cy")?.act("joinGame", gameId);
    await ada.press(ada.link(/^Watch/));
    expect(await ada.gameId()).toBe(gameId);
    await ada.page.reload();
    await expect(ada.link("Tournament")).toHaveAttribute("href", `/tournaments/${id}`);
    await players.get("Cy")?.act("resign", gameId);
    await ada.press(ada.link("Back to the tournament"));
    await expect(bob.region("Result").locator("a, button")).toHaveText(["Back to the tournament"]);
    await bob.press(bob.link("Back to the tournament"));
  }

  for (let round = 1; round <= 5; round++) {
    await ada.press(`Start round ${round}`);
    await expect(ada.heading(`Round ${round}`)).toBeVisible();
    const games = await openGames(ada, id);
    const own = games.find(({ names }) => names.includes("Bob"));
    for (const { gameId, names } of games.filter((game) => game !== own)) await settle(gameId, names);
    if (own?.names.includes("Noel")) await awaitNoel(own.gameId);
    else if (own?.names.includes("Cy")) await playFromHome(own.gameId);
    else if (own) await settle(own.gameId, own.names);
    else await expect(bob.heading("You have a bye")).toBeVisible();
  }

  await expect(bob.heading("Bob won the tournament")).toBeVisible();
  await expect(bob.region("Standings").getByRole("row")).toHaveText([
    "PlacePlayerW–D–LPoints",
    "1Bob 5–0–05",
    "2Cy 4–0–14",
    "3Di 3–0–23",
    "4Ed 2–0–32",
    /^5Noel withdrawn/,
  ]);
  await bob.press("Previous round");
  await expect(bob.region("Pairings").getByRole("listitem")).toHaveCount(2);
  await check(bob, "finished");

  const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Download CSV")]);
  expect(download.suggestedFilename()).toBe("Friday night.csv");
  expect(await readFile(await download.path(), "utf8")).toMatch(/^\uFEFF\w.*\r?\n1,Bob,/);

  await ada.page.setViewportSize({ width: 1280, height: 720 });
  await ada.open(`/tournaments/${id}?projector`);
  await expect(ada.page.getByRole("row", { name: /Noel/ })).toBeInViewport({ ratio: 1 });
  await check(ada, "projector");
});
