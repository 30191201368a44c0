import { pieceAt, type Square, sameSquare } from "../../ui/square.ts";
import type { Rules } from "./rules.ts";
import { blank, type PlacedTile } from "./state.ts";

export interface RackTile {
  /** Tells two tiles of one letter apart, for as long as they are held. */
  id: number;
  /** A capital, or `blank`. */
  face: string;
  /** Where the tile is drafted, and the letter it stands for there. */
  at?: Square & { letter: string };
}

export interface Cursor extends Square {
  direction: "across" | "down";
  /** Whether a word is being typed here. Until then the square may have been tapped by accident. */
  inUse?: boolean;
}

/** The server's board and rack. */
export interface Position {
  board: string[];
  rack: string;
}

/** A move in the making. It knows which squares are taken, and none of the rules. */
export interface Draft extends Position {
  /** The whole rack in the player's own order, drafted tiles included. */
  tiles: RackTile[];
  nextId: number;
  /** The tile that the next tap on a square places. */
  selected: number | null;
  /** Where the next letter is typed. Once it is in use, a tapped tile goes there too. */
  cursor: Cursor | null;
  /** Drafted tiles, oldest first, for Backspace. */
  history: number[];
  /** A blank that is waiting to be given its letter. */
  asking: { id: number; square: Square } | null;
  /** The key that was just typed, and the draft before it. The next key may join it in one tile, as H does C. */
  lastKey?: { key: string; before: Draft } | undefined;
}

export type DraftAction =
  | ({ type: "sync" } & Position)
  | { type: "revert"; to: Draft }
  | { type: "tapTile"; id: number }
  | { type: "tapSquare"; square: Square }
  | { type: "point"; square: Square }
  | { type: "type"; face: string; pairs?: Rules["pairs"] }
  | { type: "backspace" }
  | { type: "drop"; id: number; square: Square }
  | { type: "rack"; id: number; index?: number }
  | { type: "answer"; letter: string | null }
  | { type: "shuffle"; weights: number[] }
  | { type: "recall" };

/** What is worth keeping of a draft while its page is closed. */
export type Arrangement = Pick<Draft, "tiles" | "history">;

/** Starts from as much of an earlier arrangement as still fits the position. */
export function newDraft(position: Position, { tiles, history }: Arrangement = { tiles: [], history: [] }): Draft {
  const nextId = Math.max(0, ...tiles.map(({ id }) => id)) + 1;
  return sync({ ...position, tiles, history, nextId, selected: null, cursor: null, asking: null }, position);
}

export function draftedTiles({ tiles }: Draft): PlacedTile[] {
  return tiles
    .flatMap(({ face, at }) => (at ? { ...at, blank: face === blank } : []))
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

export function draftedAt({ tiles }: Draft, square: Square): RackTile | undefined {
  return tiles.find(({ at }) => sameSquare(at, square));
}

/** Whether a letter is under the cursor already, or a tile on the rack or a waiting blank can stand for it. */
export function canType(draft: Draft, face: string): boolean {
  if (draft.asking) return face !== blank;
  return isUnderCursor(draft, face) || tileFor(draft, face) !== undefined;
}

/** The letter that a key means, and the draft that it goes into: the one before the last key, if the two make one tile. */
export function readKey(draft: Draft, key: string, pairs: Rules["pairs"] = {}): { letter: string; into: Draft } {
  const { lastKey } = draft;
  const whole = lastKey && pairs[lastKey.key + key];
  if (whole) return { letter: whole, into: lastKey.before };
  // With a CH to hand and no C, the C is the start of it.
  const begun = Object.entries(pairs).find(([face, letter]) => face.startsWith(key) && canType(draft, letter));
  return { letter: begun && !canType(draft, key) ? begun[1] : key, into: { ...draft, lastKey: undefined } };
}

export function reduceDraft(last: Draft, action: DraftAction): Draft {
  const draft = { ...last, lastKey: undefined };
  switch (action.type) {
    case "sync":
      return sync(draft, action);
    case "revert":
      return sync({ ...action.to, lastKey: undefined }, draft);
    case "tapTile":
      return tapTile(draft, action.id);
    case "tapSquare":
      return tapSquare(draft, action.square);
    case "point":
      return { ...draft, cursor: { ...action.square, direction: draft.cursor?.direction ?? "across" } };
    case "type":
      return press(last, action.face, action.pairs);
    case "backspace":
      return backspace(draft);
    case "drop":
      return place({ ...draft, cursor: null }, action.id, action.square);
    case "rack":
      return reorder(takeBack(draft, action.id), action.id, action.index);
    case "answer":
      return action.letter && draft.asking ? press(draft, action.letter) : { ...draft, asking: null };
    case "shuffle": {
      const weight = (tile: RackTile) => action.weights[draft.tiles.indexOf(tile)] ?? 0;
      return { ...draft, tiles: draft.tiles.toSorted((a, b) => weight(a) - weight(b)) };
    }
    case "recall":
      return recall(draft);
  }
}

function sync(draft: Draft, { board, rack }: Position): Draft {
  // Tiles that were not drafted have first claim on the new rack: after our own play, they are the ones we kept.
  const unclaimed = [...rack];
  const kept = new Set<number>();
  for (const { id, face } of draft.tiles.toSorted((a, b) => Number(!!a.at) - Number(!!b.at))) {
    const index = unclaimed.indexOf(face);
    if (index < 0) continue;
    unclaimed.splice(index, 1);
    kept.add(id);
  }
  const drawn = unclaimed.map((face, index) => ({ id: draft.nextId + index, face }));
  const tiles = [...draft.tiles.filter(({ id }) => kept.has(id)), ...drawn];
  const synced = { ...draft, board, rack, tiles, nextId: draft.nextId + drawn.length };

  // What is left of a word with a square taken from under it is no use, so all of it comes back.
  const covered = [...draft.tiles.map(({ at }) => at), draft.asking?.square].some((at) => at && pieceAt(board, at));
  return covered || kept.size < draft.tiles.length ? recall(synced) : synced;
}

function recall(draft: Draft): Draft {
  const tiles = draft.tiles.map(({ id, face }) => ({ id, face }));
  return { ...draft, tiles, selected: null, cursor: null, history: [], asking: null };
}

function tapTile(draft: Draft, id: number): Draft {
  if (draft.tiles.some((tile) => tile.id === id && tile.at)) return takeBack(draft, id);
  const square = draft.cursor?.inUse && squareToFill(draft);
  return square ? place(draft, id, square) : { ...draft, cursor: null, selected: draft.selected === id ? null : id };
}

function tapSquare(draft: Draft, square: Square): Draft {
  const { selected, cursor } = draft;
  const drafted = draftedAt(draft, square);
  if (selected !== null) return place({ ...draft, cursor: null }, selected, square);
  if (drafted) return { ...takeBack(draft, drafted.id), cursor: null };
  const turned = cursor?.direction === "across" ? "down" : "across";
  return { ...draft, cursor: { ...square, direction: sameSquare(cursor, square) ? turned : "across" } };
}

function press(draft: Draft, key: string, pairs?: Rules["pairs"]): Draft {
  const { letter, into } = readKey(draft, key, pairs);
  if (!canType(into, letter)) return draft;
  const endsPair = into === draft.lastKey?.before;
  return { ...type(into, letter), lastKey: endsPair ? undefined : { key, before: into } };
}

/** A word may be typed whole, or without the letters that the board supplies. */
function type(draft: Draft, face: string): Draft {
  if (draft.asking) return place({ ...draft, asking: null }, draft.asking.id, draft.asking.square, face);
  if (draft.cursor && isUnderCursor(draft, face)) return moveCursorPast(draft, draft.cursor);
  const square = squareToFill(draft);
  const tile = tileFor(draft, face);
  return square && tile ? place(draft, tile.id, square, face === blank ? undefined : face) : draft;
}

function backspace(draft: Draft): Draft {
  const last = draft.tiles.find(({ id }) => id === draft.history.at(-1));
  if (!last?.at) return draft;
  const { row, column } = last.at;
  const cursor: Cursor = { direction: "across", ...draft.cursor, row, column };
  return { ...takeBack(draft, last.id), cursor };
}

/** Drafts a tile, sending any other on that square back to the rack. A blank without a letter asks for one. */
function place(draft: Draft, id: number, square: Square, chosen?: string): Draft {
  const tile = draft.tiles.find((each) => each.id === id);
  if (!tile || pieceAt(draft.board, square)) return draft;
  const letter = tile.face === blank ? (chosen ?? tile.at?.letter) : tile.face;
  if (!letter) return { ...draft, selected: null, asking: { id, square } };

  const cleared = takeBack(takeBack(draft, draftedAt(draft, square)?.id), id);
  const at = { row: square.row, column: square.column, letter };
  const tiles = cleared.tiles.map((each) => (each.id === id ? { ...each, at } : each));
  return moveCursorPast({ ...cleared, tiles, selected: null, history: [...cleared.history, id] }, square);
}

/** At the edge of the board the cursor stays on the last square. */
function moveCursorPast(draft: Draft, { row, column }: Square): Draft {
  if (!draft.cursor) return draft;
  const cursor = { ...draft.cursor, row, column, inUse: true };
  cursor[axisOf(cursor)] = Math.min(cursor[axisOf(cursor)] + 1, draft.board.length);
  return { ...draft, cursor };
}

function takeBack(draft: Draft, id: number | undefined): Draft {
  const tiles = draft.tiles.map((tile) => (tile.id === id ? { id, face: tile.face } : tile));
  return { ...draft, tiles, history: draft.history.filter((each) => each !== id) };
}

function reorder(draft: Draft, id: number, index: number | undefined): Draft {
  const tile = draft.tiles.find((each) => each.id === id);
  if (!tile || index === undefined) return draft;
  return { ...draft, tiles: draft.tiles.filter((each) => each !== tile).toSpliced(Math.max(index, 0), 0, tile) };
}

/** The first empty square at or after the cursor, if the board does not end first. */
function squareToFill(draft: Draft): Square | undefined {
  if (!draft.cursor) return undefined;
  const square = { row: draft.cursor.row, column: draft.cursor.column };
  const axis = axisOf(draft.cursor);
  while (pieceAt(draft.board, square) || draftedAt(draft, square)) square[axis]++;
  return square[axis] <= draft.board.length ? square : undefined;
}

export function axisOf({ direction }: Cursor): keyof Square {
  return direction === "across" ? "column" : "row";
}

function isUnderCursor(draft: Draft, letter: string): boolean {
  const { cursor, board } = draft;
  return cursor !== null && (draftedAt(draft, cursor)?.at?.letter ?? pieceAt(board, cursor)?.toUpperCase()) === letter;
}

/** The tile that typing a letter would place: its own if it is on the rack, or else a blank. */
function tileFor({ tiles }: Draft, letter: string): RackTile | undefined {
  const spare = tiles.filter(({ at }) => !at);
  return spare.find(({ face }) => face === letter) ?? spare.find(({ face }) => face === blank);
}
