import { expect, type Locator } from "@playwright/test";
import type { CreateGameInput } from "../../src/api/graphql.ts";
import type { PlacedTile, Play } from "../../src/games/scrabble/state.ts";
import { type Square, sameSquare } from "../../src/ui/square.ts";
import { centreOf, type Point, swipe } from "./fingers.ts";
import { startGame, type Visitor } from "./visitor.ts";

type Settings = Omit<CreateGameInput, "kind">;
type Caller = Pick<Visitor, "api">;

export interface Position {
  over: boolean;
  myTurn: boolean;
  board: string[];
  rack: string;
  turns: number;
  lexicon: string;
}

export async function positionOf(visitor: Caller, id: string): Promise<Position> {
  const { game } = await visitor.api<{
    game: {
      status: string;
      turn?: { isMine: boolean };
      state: { board: string[]; rack: string; lexicon: string; turns: unknown[] };
    };
  }>(
    "query($id: ID!) { game(id: $id) { status turn { isMine } state { ... on Scrabble { board rack lexicon turns { kind } } } } }",
    { id },
  );
  const { board, rack, lexicon, turns } = game.state;
  return {
    over: game.status === "FINISHED",
    myTurn: game.turn?.isMine === true,
    board,
    rack,
    lexicon,
    turns: turns.length,
  };
}

export async function bestPlays(visitor: Caller, { board, rack, lexicon }: Position, first: number): Promise<Play[]> {
  const { scrabblePlays } = await visitor.api<{ scrabblePlays: { nodes: Play[] } }>(
    `query($board: [String!]!, $rack: String!, $lexicon: ID, $first: Int!) {
      scrabblePlays(board: $board, rack: $rack, first: $first, lexicon: $lexicon) {
        nodes { score bonus tiles { row column letter blank } words { text score valid } }
      }
    }`,
    { board, rack, lexicon, first },
  );
  return scrabblePlays.nodes.map((play) => ({
    ...play,
    tiles: play.tiles.toSorted((a, b) => a.row - b.row || a.column - b.column),
  }));
}

export async function bestPlay(visitor: Caller, position: Position): Promise<Play | undefined> {
  return (await bestPlays(visitor, position, 1))[0];
}

/** Starts games until one opens with a playable rack, and with racks that the test can use. */
export async function deal(
  ada: Visitor,
  bob: Visitor,
  suits = (_first: string, _second: string) => true,
  settings: Settings = {},
) {
  for (;;) {
    const id = await startGame(ada, bob, { kind: "SCRABBLE", ...settings });
    const [first, second] = (await positionOf(ada, id)).myTurn ? [ada, bob] : [bob, ada];
    const position = await positionOf(first, id);
    const secondRack = (await positionOf(second, id)).rack;
    const play = suits(position.rack, secondRack) && (await bestPlay(first, position));
    if (play) return { id, first, second, play, rack: position.rack, secondRack };
    await ada.act("resign", id);
  }
}

export const noBlanks = (first: string, second: string) => !(first + second).includes("?");

export async function playByApi(visitor: Caller, gameId: string, play: Play | undefined) {
  const move = play ? "playTiles(gameId: $gameId, tiles: $tiles)" : "passTurn(gameId: $gameId)";
  await visitor.api(`mutation($gameId: ID! ${play ? "$tiles: [TileInput!]!" : ""}) { ${move} { id } }`, {
    gameId,
    tiles: play?.tiles,
  });
}

/** Plays the best plays for both sides, for some turns or to the end. */
export async function playOn(players: Caller[], id: string, turns = Number.POSITIVE_INFINITY) {
  for (let played = 0, next = 0; played < turns; next++) {
    const visitor = players[next % players.length] as Caller;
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

/** The keys that spell a play from its first tile to its last, through any letters on the board. */
export async function keysFor(visitor: Visitor, tiles: PlacedTile[]): Promise<string> {
  const down = runsDown(tiles);
  let [{ row, column }] = tiles as [PlacedTile];
  let keys = "";
  for (let left = tiles.length; left > 0; down ? row++ : column++) {
    const tile = tiles.find((each) => sameSquare(each, { row, column }));
    if (tile) left--;
    keys += tile ? (tile.blank ? "?" : "") + tile.letter : (await visitor.square(row, column).textContent())?.[0];
  }
  return keys.toLowerCase();
}

/** Puts the cursor on a square, facing across or down. */
export async function startTyping(visitor: Visitor, { row, column }: Square, direction: "across" | "down") {
  const start = visitor.square(row, column);
  await visitor.press(start);
  await expect(start).toHaveAttribute("data-cursor");
  if ((await start.getAttribute("data-cursor")) !== direction) await visitor.page.keyboard.press("Space");
  await expect(start).toHaveAttribute("data-cursor", direction);
}

export async function typeTiles(visitor: Visitor, tiles: PlacedTile[]) {
  await startTyping(visitor, tiles[0] as PlacedTile, runsDown(tiles) ? "down" : "across");
  await visitor.page.keyboard.type(await keysFor(visitor, tiles));
}

export async function skipTurn(visitor: Visitor) {
  await visitor.press("Skip turn");
  await visitor.press(visitor.page.getByRole("dialog").getByRole("button", { name: /^Skip (turn|and end the game)$/ }));
}

/** Takes a turn on the page: the best play, or a skip if there is none. */
export async function takeTurn(visitor: Visitor, position: Position) {
  const play = await bestPlay(visitor, position);
  await expect(logLines(visitor)).toHaveCount(position.turns);
  if (play) {
    await typeTiles(visitor, play.tiles);
    await visitor.page.keyboard.press("Enter");
  } else {
    await skipTurn(visitor);
  }
  await expect(logLines(visitor)).not.toHaveCount(position.turns);
}

/** Drags by mouse or by finger from one middle to another. `midway` runs just before letting go. */
export async function drag(
  visitor: Visitor,
  from: Locator,
  to: Locator | Point,
  midway?: (y: number) => Promise<void>,
) {
  const [start, end] = [await centreOf(from), "x" in to ? to : await centreOf(to)];
  if (visitor.touch) return swipe(visitor, [[start], [{ x: start.x, y: start.y - 30 }], [end]], () => midway?.(end.y));
  const { mouse } = visitor.page;
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 2 });
  await midway?.(end.y);
  await mouse.up();
}
