import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "react";
import { toast } from "../../ui/Toast.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import { squareOf } from "./cells.ts";
import { canType, type Draft, type DraftAction, readKey, reduceDraft } from "./draft.ts";
import { capitalsOf, hasTile, isLetterKey } from "./keys.ts";
import type { Rules } from "./rules.ts";
import { blank } from "./state.ts";

const controls = "a, button, summary";

/** Lets a word be typed onto the board, wherever on the page the focus is. */
export function useTyping(draft: Draft, dispatch: (action: DraftAction) => void, playWord: () => void, rules: Rules) {
  // A click leaves the focus on a control, but only someone who tabbed there means Enter for it.
  const clicked = useRef<Element>(null);
  useEffect(() => {
    function note({ target }: PointerEvent) {
      clicked.current = target instanceof Element ? target.closest(controls) : null;
    }
    addEventListener("pointerdown", note);
    return () => removeEventListener("pointerdown", note);
  }, []);

  function type(keys: string[], focused: Element | null) {
    const square = draft.cursor ?? squareOf(focused);
    if (!square) return toast(t`Pick a square first, then type.`);
    let current = draft;
    function apply(action: DraftAction) {
      current = reduceDraft(current, action);
      dispatch(action);
    }
    if (!draft.cursor) apply({ type: "point", square });
    const { pairs } = rules;
    for (const face of keys) {
      const { letter, into } = readKey(current, face, pairs);
      if ((letter === blank || hasTile(letter, rules)) && canType(into, letter)) apply({ type: "type", face, pairs });
      else if (letter === blank) toast(t`There’s no blank on your rack.`);
      else toast(t`There’s no ${{ letter: rules.spell(letter) }} on your rack.`);
    }
    document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus();
  }

  useKeys((event) => {
    const focused = document.activeElement;
    if (event.key === blank || isLetterKey(event.key)) {
      type(capitalsOf(event.key, rules), focused);
    } else if (event.key === "Backspace") {
      dispatch({ type: "backspace" });
    } else if (event.key === "Escape") {
      dispatch({ type: "recall" });
    } else if (event.key === "Enter") {
      // Enter keeps its usual job on other controls, and on a square when there is a tile to put there.
      const busyElsewhere = !squareOf(focused) && focused !== clicked.current && focused?.matches(controls);
      if (busyElsewhere || draft.selected !== null || draft.history.length === 0) return;
      playWord();
    } else {
      if (event.key === "Tab") clicked.current = null;
      return;
    }
    event.preventDefault();
  });
}
