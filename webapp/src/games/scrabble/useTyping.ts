import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "react";
import { toast } from "../../ui/Toast.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import { squareOf } from "./cells.ts";
import { canType, type Draft, type DraftAction, reduceDraft } from "./draft.ts";
import { blank } from "./state.ts";

const controls = "a, button, summary";

/** Lets a word be typed onto the board, wherever on the page the focus is. */
export function useTyping(draft: Draft, dispatch: (action: DraftAction) => void, playWord: () => void) {
  // A click leaves the focus on a control, but only someone who tabbed there means Enter for it.
  const clicked = useRef<Element>(null);
  useEffect(() => {
    function note({ target }: PointerEvent) {
      clicked.current = target instanceof Element ? target.closest(controls) : null;
    }
    addEventListener("pointerdown", note);
    return () => removeEventListener("pointerdown", note);
  }, []);

  function type(face: string, focused: Element | null) {
    const square = draft.cursor ?? squareOf(focused);
    if (!square) return toast(t`Pick a square first, then type.`);
    const point: DraftAction = { type: "point", square };
    if (!draft.cursor) dispatch(point);
    if (canType(reduceDraft(draft, point), face)) dispatch({ type: "type", face });
    else toast(face === blank ? t`There’s no blank on your rack.` : t`There’s no ${{ letter: face }} on your rack.`);
    document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus();
  }

  useKeys((event) => {
    const focused = document.activeElement;
    if (/^[a-z?]$/i.test(event.key)) {
      type(event.key.toUpperCase(), focused);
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
