import type { Square } from "../../ui/square.ts";

/** The square of the board that an element draws, or lies in. */
export function squareOf(element: EventTarget | null): Square | undefined {
  const cell = element instanceof Element ? element.closest<HTMLElement>("[data-row]") : null;
  return cell ? { row: Number(cell.dataset.row), column: Number(cell.dataset.column) } : undefined;
}
