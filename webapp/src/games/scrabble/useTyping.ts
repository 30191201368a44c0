import { toast } from "../../ui/Toast.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import { type Draft, type DraftAction, tileFor } from "./draft.ts";
import { blank } from "./state.ts";

/** Lets a word be typed onto the board, wherever on the page the focus is. */
export function useTyping(draft: Draft, dispatch: (action: DraftAction) => void, playWord: () => void) {
  useKeys((event) => {
    const focused = document.activeElement;
    const cell = focused instanceof HTMLElement && focused.role === "gridcell" ? focused : undefined;

    if (/^[a-z?]$/i.test(event.key)) {
      const face = event.key.toUpperCase();
      if (!draft.cursor) {
        if (!cell) return toast("Pick a square first, then type.");
        dispatch({ type: "point", square: { row: Number(cell.dataset.row), column: Number(cell.dataset.column) } });
      }
      if (tileFor(draft, face)) dispatch({ type: "type", face });
      else toast(`There’s no ${face === blank ? "blank" : face} on your rack.`);
    } else if (event.key === "Backspace") {
      dispatch({ type: "backspace" });
    } else if (event.key === "Escape") {
      dispatch({ type: "recall" });
    } else if (event.key === "Enter") {
      // Enter keeps its usual job on other controls, and on a square when there is a tile to put there.
      const busyElsewhere = !cell && focused?.matches("a, button, summary");
      if (busyElsewhere || draft.selected !== null || draft.history.length === 0) return;
      playWord();
    } else {
      return;
    }
    event.preventDefault();
  });
}
