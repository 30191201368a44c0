import { describe, expect, test } from "vitest";
import { canType, type Draft, type DraftAction, draftedTiles, newDraft, reduceDraft } from "./draft.ts";

const empty = [".....", ".....", ".....", ".....", "....."];

const at = (row: number, column: number) => ({ row, column });
const tap = (row: number, column: number): DraftAction => ({ type: "tapSquare", square: at(row, column) });
const drop = (id: number, row: number, column: number): DraftAction => ({ type: "drop", id, square: at(row, column) });
const typing = (text: string) => [...text].map((face): DraftAction => ({ type: "type", face }));

function after(rack: string, actions: DraftAction[], board = empty): Draft {
  return actions.reduce(reduceDraft, newDraft({ board, rack }));
}

/** The board with the draft on it, a blank in lower case. */
function drawn(draft: Draft): string[] {
  const rows = draft.board.map((row) => [...row]);
  for (const { row, column, letter, blank } of draftedTiles(draft)) {
    rows[row - 1]?.splice(column - 1, 1, blank ? letter.toLowerCase() : letter);
  }
  return rows.map((row) => row.join(""));
}

const rackOf = ({ tiles }: Draft) => tiles.map(({ face, at }) => (at ? "_" : face)).join("");

describe("typing tiles of two letters", () => {
  const pairs = { CH: "Č", LL: "Ľ", RR: "Ř" };
  const keys = (text: string) => [...text].map((face): DraftAction => ({ type: "type", face, pairs }));

  test.each([
    [".....", "ČUŘO", "CHURRO", "ČUŘO.", "____"],
    [".....", "CHČAO", "CHAO", "ČAO..", "CH___"],
    [".....", "CČASA", "CASA", "CASA.", "_Č___"],
    [".....", "ČAO?", "CHAO", "ČAO..", "___?"],
    [".....", "CHAO?", "CHAO", "čAO..", "CH___"],
    [".....", "ĽL", "LLL", "ĽL...", "__"],
    [".....", "CH", "CH", "C....", "_H"],
    [".Č...", "OOCH", "OCHO", "OČO..", "__CH"],
    [".ľ...", "EA", "ELLA", "EľA..", "__"],
  ])("on %s with %s, %s gives %s", (row, rack, text, word, left) => {
    const draft = after(rack, [tap(1, 1), ...keys(text)], empty.with(0, row));
    expect([drawn(draft)[0], rackOf(draft)]).toEqual([word, left]);
  });

  test("a blank that was told C becomes CH", () => {
    const draft = after("?ČH", [tap(1, 1), ...keys("?"), { type: "answer", letter: "C" }, ...keys("H")]);
    expect([drawn(draft)[0], rackOf(draft)]).toEqual(["č....", "_ČH"]);
  });

  test("two keys with something else between them stay two tiles", () => {
    const draft = after("CHČ", [tap(1, 1), ...keys("C"), tap(3, 1), ...keys("H")]);
    expect(drawn(draft).slice(0, 3)).toEqual(["C....", ".....", "H...."]);
  });
});

describe("typing", () => {
  test("steps over tiles on the board, and stops at its edge", () => {
    const draft = after("CTSX", [tap(1, 2), ...typing("CTSX")], ["..A..", ...empty.slice(1)]);
    expect(drawn(draft)[0]).toBe(".CATS");
    expect(rackOf(draft)).toBe("___X");
  });

  test.each([
    ["..I..", "HARY?", "HAIRY", "HAIRY", "____?"],
    ["..I..", "HARY?", "HARY", "HAIRY", "____?"],
    ["..i..", "HARYI", "HAIRY", "HAiRY", "____I"],
    ["HA..Y", "IR?", "HAIRY", "HAIRY", "__?"],
    [".O...", "BOKS", "BOOKS", "BOOKS", "____"],
  ])("on %s with %s, %s spends no tile on a letter that is there", (row, rack, keys, word, left) => {
    const draft = after(rack, [tap(1, 1), ...typing(keys)], empty.with(0, row));
    expect([drawn(draft)[0], rackOf(draft)]).toEqual([word, left]);
  });

  test("a letter that the rack lacks can be typed only where the board has it", () => {
    const board = empty.with(0, ".I...");
    expect(canType(after("H", [tap(1, 1)], board), "I")).toBe(false);
    expect(canType(after("H", [tap(1, 1), ...typing("H")], board), "I")).toBe(true);
  });

  test("runs down after a second tap", () => {
    expect(drawn(after("AT", [tap(1, 1), tap(1, 1), ...typing("AT")])).slice(0, 2)).toEqual(["A....", "T...."]);
  });

  test("spends a blank only on a letter that the rack lacks", () => {
    expect(drawn(after("?EB", [tap(1, 1), ...typing("BEEN")]))[0]).toBe("BEe..");
  });

  test("Backspace takes back the latest tile, and typing goes on from there", () => {
    const draft = after("CATR", [tap(1, 1), ...typing("CAT"), { type: "backspace" }, ...typing("R")]);
    expect(drawn(draft)[0]).toBe("CAR..");
    expect(rackOf(draft)).toBe("__T_");
  });
});

describe("tapping and dropping", () => {
  const tile: DraftAction = { type: "tapTile", id: 2 };

  test("a tapped tile goes to the square that is tapped next, whatever was tapped before", () => {
    expect(drawn(after("AB", [tile, tap(1, 3)]))[0]).toBe("..B..");
    expect(rackOf(after("AB", [tap(1, 1), tile]))).toBe("AB");
    expect(drawn(after("AB", [tap(1, 1), tile, tap(1, 3)]))[0]).toBe("..B..");
  });

  test("a tapped tile carries on a word that is being typed, until another square is tapped", () => {
    expect(drawn(after("AB", [tap(1, 1), ...typing("A"), tile]))[0]).toBe("AB...");
    expect(rackOf(after("AB", [tap(1, 1), ...typing("A"), tap(4, 4), tile]))).toBe("_B");
  });

  test("a tap is undone on the position of the moment", () => {
    const before = after("AB", [drop(1, 1, 1)]);
    const undo: DraftAction = { type: "revert", to: before };
    expect(reduceDraft(reduceDraft(before, tap(1, 1)), undo)).toEqual(before);
    expect(rackOf(after("AB", [undo], empty.with(0, "Q....")))).toBe("AB");
  });

  test("a tapped tile comes back, and so does one that another is dropped on", () => {
    expect(rackOf(after("AB", [drop(1, 1, 1), tap(1, 1)]))).toBe("AB");
    expect(rackOf(after("AB", [drop(1, 1, 1), drop(2, 1, 1)]))).toBe("A_");
  });

  test("a taken square takes no tile", () => {
    expect(rackOf(after("AB", [drop(1, 1, 1)], ["Q....", ...empty.slice(1)]))).toBe("AB");
  });

  test("a blank asks for its letter, keeps it while moved, and forgets it on the rack", () => {
    const placed: DraftAction[] = [drop(1, 1, 1), { type: "answer", letter: "Z" }];
    expect(rackOf(after("?", [drop(1, 1, 1), { type: "answer", letter: null }]))).toBe("?");
    expect(drawn(after("?", [...placed, drop(1, 1, 5)]))[0]).toBe("....z");
    expect(after("?", [...placed, { type: "rack", id: 1 }, drop(1, 1, 5)]).asking).not.toBeNull();
  });
});

describe("an update from the server", () => {
  const drafting: DraftAction[] = [{ type: "shuffle", weights: [3, 2, 1, 0] }, tap(3, 1), ...typing("EZ")];
  const sync = (middleRow: string, rack: string): DraftAction => ({
    type: "sync",
    board: empty.with(2, middleRow),
    rack,
  });

  test("leaves the draft and the order of the rack alone", () => {
    const draft = after("AEE?", [...drafting, sync("...OX", "AEE?")]);
    expect(drawn(draft)[2]).toBe("Ez.OX");
    expect(rackOf(draft)).toBe("__EA");
  });

  test("that covers a drafted square returns the same tiles, a blank as a blank", () => {
    expect(rackOf(after("AEE?", [...drafting, sync(".ZOO.", "AEE?")]))).toBe("?EEA");
  });

  test("that covers the square of a blank without a letter stops asking", () => {
    expect(after("?", [drop(1, 3, 1), sync("OX...", "?")]).asking).toBeNull();
  });

  test("after our own play keeps the other tiles in order, and adds the new ones", () => {
    expect(rackOf(after("AEE?", [...drafting, sync("Ez...", "ABCE")]))).toBe("EABC");
  });
});

describe("a draft that was put away", () => {
  const kept = after("AEE?", [{ type: "shuffle", weights: [3, 2, 1, 0] }, tap(3, 1), ...typing("EZ")]);

  test("comes back with its tiles, its order and what Backspace takes", () => {
    const draft = newDraft({ board: empty.with(0, "OX..."), rack: "AEE?" }, kept);
    expect([drawn(draft)[2], rackOf(draft)]).toEqual(["Ez...", "__EA"]);
    expect(drawn(reduceDraft(draft, { type: "backspace" }))[2]).toBe("E....");
  });

  test("keeps only its order once its squares are taken or its tiles are gone", () => {
    expect(rackOf(newDraft({ board: empty.with(2, "OX..."), rack: "AEE?" }, kept))).toBe("?EEA");
    const redrawn = newDraft({ board: empty, rack: "ABCE" }, kept);
    expect(rackOf(redrawn)).toBe("EABC");
    expect(new Set(redrawn.tiles.map(({ id }) => id)).size).toBe(4);
  });
});

test("no run of actions loses a tile, makes one up, or puts two on a square", () => {
  let seed = 1;
  const pick = (choices: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return (seed % choices) + 1;
  };
  let draft = newDraft({ board: empty, rack: "AAB??" });
  for (let step = 0; step < 5000; step++) {
    const id = draft.tiles[pick(draft.tiles.length) - 1]?.id ?? 0;
    const actions: DraftAction[] = [
      tap(pick(5), pick(5)),
      drop(id, pick(5), pick(5)),
      ...typing("AZ?"),
      { type: "tapTile", id },
      { type: "rack", id, index: pick(7) - 2 },
      { type: "answer", letter: "Q" },
      { type: "backspace" },
      {
        type: "sync",
        board: empty.with(pick(5) - 1, ".OX.."),
        rack: pick(9) > 1 ? draft.rack : "AAB??".slice(pick(4) - 1),
      },
    ];
    draft = reduceDraft(draft, actions[pick(actions.length) - 1] as DraftAction);

    expect(draft.tiles.map(({ face }) => face).sort()).toEqual([...draft.rack].sort());
    const filled = (board: string[]) => board.join("").replaceAll(".", "").length;
    expect(filled(drawn(draft))).toBe(filled(draft.board) + draftedTiles(draft).length);
  }
});
