import "./coordinates.css";
import type { ReactNode } from "react";
import { boardSize } from "../state.ts";
import { columnLetter } from "./notation.ts";

const lines = Array.from({ length: boardSize }, (_, index) => index + 1);

/** Letters above a board and numbers beside it, within the room that a `Stage` gives the board. */
export function Coordinates({ children }: { children: ReactNode }) {
  return (
    <div className="coordinates">
      <div className="letters" aria-hidden="true" translate="no">
        {lines.map((column) => (
          <span key={column}>{columnLetter(column)}</span>
        ))}
      </div>
      <div className="numbers" aria-hidden="true">
        {lines.map((row) => (
          <span key={row}>{row}</span>
        ))}
      </div>
      <div className="framed">{children}</div>
    </div>
  );
}
