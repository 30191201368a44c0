import { expect, type Locator } from "@playwright/test";
import type { PlacedTile, Play } from "../../src/games/scrabble/state.ts";
import { startGame, type Visitor } from "./visitor.ts";

export interface Position {
  over: boolean;
  myTurn: boolean;
  board: string[];
  rack: string;
  turns: number;
}

export async function positionOf(visitor: Visitor, id: string): Promise<Position> {
  const { game } = await visitor.api<{
    game: { status: string; turn?: { isMine: boolean }; state: { board: string[]; rack: string; turns: unknown[] } };
  }>(
    "query($id: ID!) { game(id: $id) { status turn { isMine } state { ... on Scrabble { board rack turns { kind } } } } }",
    { id },
  );
  const { board, rack, turns } = game.state;
  return { over: game.status === "FINISHED", myTurn: game.turn?.isMine === true, board, rack, turns: turns.length };
}

export async function bestPlay(visitor: Visitor, { board, rack }: Position): Promise<Play | undefined> {
  const { scrabblePlays } = await visitor.api<{ scrabblePlays: { nodes: Play[] } }>(
    `query($board: [String!]!, $rack: String!) {
      scrabblePlays(board: $board, rack: $rack, first: 1) {
        nodes { score bonus tiles { row column letter blank } words { text score valid } }
      }
    }`,
    { board, rack },
  );
  const [play] = scrabblePlays.nodes;
  return play && { ...play, tiles: play.tiles.toSorted((a, b) => a.row - b.row || a.column - b.column) };
}

/** Starts games until one opens with a playable rack, and with racks that the test can use. */
export async function deal(ada: Visitor, bob: Visitor, suits = (_first: string, _second: string) => true) {
  for (;;) {
    const id = await startGame(ada, bob, { kind: "SCRABBLE" });
    const [first, second] = (await positionOf(ada, id)).myTurn ? [ada, bob] : [bob, ada];
    const position = await positionOf(first, id);
    const secondRack = (await positionOf(second, id)).rack;
    const play = suits(position.rack, secondRack) && (await bestPlay(first, position));
    if (play) return { id, first, second, play, rack: position.rack, secondRack };
    await ada.act("resign", id);
  }
}

export const noBlanks = (first: string, second: string) => !(first + second).includes("?");

export async function playByApi(visitor: Visitor, gameId: string, play: Play | undefined) {
  if (!play) return visitor.act("passTurn", gameId);
  await visitor.api(
    "mutation($gameId: ID!, $tiles: [TileInput!]!) { playTiles(gameId: $gameId, tiles: $tiles) { id } }",
    {
      gameId,
      tiles: play.tiles,
    },
  );
}

/** Plays the best plays for both sides, for some turns or to the end. */
export async function playOn(players: Visitor[], id: string, turns = Number.POSITIVE_INFINITY) {
  for (let played = 0, next = 0; played < turns; next++) {
    const visitor = players[next % players.length] as Visitor;
    const position = await positionOf(visitor, id);
    if (position.over) return;
    if (!position.myTurn) continue;
    await playByApi(visitor, id, await bestPlay(visitor, position));
    played++;
  }
}

export function rackTiles(visitor: Visitor): Locator {
  return visitor.page.locator('[aria-label="Your rack"] button[aria-pressed]');
}

export function rackTile(visitor: Visitor, face: string): Locator {
  return rackTiles(visitor)
    .and(visitor.page.locator(`[aria-label^="${face === "?" ? "Blank" : `${face},`}"]`))
    .first();
}

/** The tiles on the rack, in the order shown. */
export async function rackShown(visitor: Visitor): Promise<string> {
  const names = await rackTiles(visitor).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel ?? ""));
  return names.map((name) => (name === "Blank" ? "?" : name[0])).join("");
}

export function squaresThatAre(visitor: Visitor, state: string): Locator {
  return visitor.page.locator(`[role=gridcell][aria-label*=", ${state}"]`);
}

export function preview(visitor: Visitor): Locator {
  return visitor.page.locator("[role=status][aria-label=Preview]");
}

export function logLines(visitor: Visitor): Locator {
  return visitor.page.locator('[aria-label="Game log"] li');
}

export function runsDown(tiles: PlacedTile[]): boolean {
  return tiles.length > 1 && tiles[0]?.column === tiles[1]?.column;
}

export function keysFor(tiles: PlacedTile[]): string {
  return tiles.map(({ letter, blank }) => (blank ? "?" : "") + letter.toLowerCase()).join("");
}

export async function typeTiles(visitor: Visitor, tiles: PlacedTile[]) {
  const [{ row, column }] = tiles as [PlacedTile];
  await visitor.press(visitor.square(row, column));
  await visitor.page.keyboard.type((runsDown(tiles) ? " " : "") + keysFor(tiles));
}

/** Takes a turn on the page: the best play, or a skip if there is none. */
export async function takeTurn(visitor: Visitor, position: Position) {
  const play = await bestPlay(visitor, position);
  await expect(logLines(visitor)).toHaveCount(position.turns);
  if (play) {
    await typeTiles(visitor, play.tiles);
    await visitor.page.keyboard.press("Enter");
  } else {
    await visitor.press("Skip turn");
    await visitor.confirm("Skip turn");
  }
  await expect(logLines(visitor)).not.toHaveCount(position.turns);
}

/** How far above the finger the app carries a tile. */
export const lift = 44;

/** Drags by mouse or by finger, so that the tile ends over `to`. `midway` runs just before letting go. */
export async function drag(visitor: Visitor, from: Locator, to: Locator, midway?: (y: number) => Promise<void>) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  if (!visitor.touch) {
    const { mouse } = visitor.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: 2 });
    await midway?.(end.y);
    return mouse.up();
  }
  if ((await to.getAttribute("role")) === "gridcell") end.y += lift;
  const screen = await visitor.page.context().newCDPSession(visitor.page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const point of [{ x: start.x, y: start.y - 30 }, end]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await midway?.(end.y);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

export async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the page`);
  return box;
}

async function centreOf(locator: Locator) {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}
