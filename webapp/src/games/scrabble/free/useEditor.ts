import { t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import { type Square, sameSquare } from "../../../ui/square.ts";
import { toast } from "../../../ui/Toast.tsx";
import { useKeys } from "../../../ui/useKeys.ts";
import { capitalsOf, isLetterKey } from "../keys.ts";
import type { Rules } from "../rules.ts";
import { blank } from "../state.ts";
import { erase, type Pen, put, type Setup } from "./editing.ts";
import { type Position, writePosition } from "./position.ts";

export type Editor = ReturnType<typeof useEditor>;

/** How long the first key of a tile such as CH waits for the second before it is refused. */
const pairWithinMs = 1500;

const fingerprint = ({ position, pen }: Setup) => JSON.stringify([writePosition(position), pen]);

/** Edits a position by taps and, unless `paused`, by the keyboard. */
export function useEditor(position: Position, onChange: (position: Position) => void, rules: Rules, paused: boolean) {
  const [pen, setPen] = useState<Pen>({ cursor: { row: 8, column: 8, direction: "across" } });
  const setup = { position, pen };
  // On the board, a key may join the last in one tile, as H does C. A rack may well hold a C and an H.
  const lastKey = useRef<{ key: string; before: Setup; after: string; refusal?: number }>(undefined);

  function show(next: Setup) {
    setPen(next.pen);
    if (next.position !== position) onChange(next.position);
  }

  function place(letter: string, into: Setup): Setup | undefined {
    const next = put(into, letter, rules);
    if (typeof next !== "string") return next;
    if (next === "full") toast(t`The rack is full.`);
    else if (letter === blank || into.pen.asBlank) toast(t`No blank is left in the set.`);
    else toast(t`No ${{ letter: rules.spell(letter) }} is left in the set.`);
    return undefined;
  }

  function type(before: Setup, key: string): Setup {
    const last = lastKey.current;
    lastKey.current = undefined;
    const whole = before.pen.cursor && last?.after === fingerprint(before) && rules.pairs[last.key + key];
    if (whole) {
      clearTimeout(last.refusal);
      return place(whole, last.before) ?? before;
    }
    const fits = (letter: string) => typeof put(before, letter, rules) !== "string";
    const beginsTile = Object.entries(rules.pairs).some(([keys, tile]) => keys.startsWith(key) && fits(tile));
    if (before.pen.cursor && beginsTile && !fits(key)) {
      const refusal = window.setTimeout(() => place(key, before), pairWithinMs);
      lastKey.current = { key, before, after: fingerprint(before), refusal };
      return before;
    }
    const after = place(key, before) ?? before;
    lastKey.current = { key, before, after: fingerprint(after) };
    return after;
  }

  useKeys((event) => {
    if (paused) return;
    if (event.key === blank || isLetterKey(event.key)) {
      const keys = capitalsOf(event.key, rules);
      const stranger = keys.find((key) => rules.countOf(key) === 0);
      if (stranger) toast(t`This set of tiles has no ${{ letter: stranger }}.`);
      else show(keys.reduce(type, setup));
    } else if (event.key === "Backspace" || event.key === "Delete") {
      show(erase(setup));
    } else return;
    event.preventDefault();
  });

  return {
    pen,
    put: (letter: string) => show(place(letter, setup) ?? setup),
    erase: () => show(erase(setup)),
    toRack: () => setPen({ cursor: null }),
    point: (square: Square) => setPen({ cursor: { ...square, direction: pen.cursor?.direction ?? "across" } }),
    /** A second tap on a square turns the cursor. */
    tap(square: Square) {
      const turns = sameSquare(pen.cursor, square) && pen.cursor?.direction === "across";
      setPen({ cursor: { ...square, direction: turns ? "down" : "across" } });
    },
  };
}
