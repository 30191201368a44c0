import { t } from "@lingui/core/macro";
import { type ComponentProps, type KeyboardEvent, useEffect, useRef } from "react";
import { type Square, sameSquare } from "./square.ts";

interface GridProps {
  label: string;
  size: number;
  /** The one square that Tab stops on. */
  focus: Square;
  /** An arrow key asks for the focus to move. */
  onMove(to: Square): void;
  cell(square: Square): ComponentProps<"button">;
  className?: string;
  describedBy?: string;
}

/** A square board of buttons that the arrow keys move around. Rows and columns count from 1. */
export function Grid({ label, size, focus, onMove, cell, className, describedBy }: GridProps) {
  const grid = useRef<HTMLDivElement>(null);
  const lines = Array.from({ length: size }, (_, index) => index + 1);

  useEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>(`[data-row="${focus.row}"][data-column="${focus.column}"]`)?.focus();
  }, [focus.row, focus.column]);

  function hear(event: KeyboardEvent<HTMLElement>, { row, column }: Square) {
    // A button would wait for Space to come up, and drop it if a tap ends or the next letter moves the focus first.
    if (event.key === " ") {
      event.preventDefault();
      if (!event.repeat) event.currentTarget.click();
      return;
    }
    const to = {
      ArrowUp: { row: Math.max(row - 1, 1), column },
      ArrowDown: { row: Math.min(row + 1, size), column },
      ArrowLeft: { row, column: Math.max(column - 1, 1) },
      ArrowRight: { row, column: Math.min(column + 1, size) },
      Home: { row, column: 1 },
      End: { row, column: size },
    }[event.key];
    if (!to || event.altKey || event.metaKey) return;
    event.preventDefault();
    onMove(to);
  }

  return (
    <div ref={grid} role="grid" className={className} aria-label={label} aria-describedby={describedBy}>
      {lines.map((row) => (
        // biome-ignore lint/a11y/useFocusableInteractive: in a grid it is the cells that take the focus
        <div key={row} role="row">
          {lines.map((column) => (
            <button
              key={column}
              type="button"
              role="gridcell"
              data-row={row}
              data-column={column}
              tabIndex={sameSquare(focus, { row, column }) ? 0 : -1}
              onKeyDown={(event) => hear(event, { row, column })}
              // Safari does not focus a button that is clicked.
              onClickCapture={(event) => event.currentTarget.focus()}
              {...cell({ row, column })}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

export function squareName({ row, column }: Square): string {
  return t`Row ${row}, column ${column}`;
}
