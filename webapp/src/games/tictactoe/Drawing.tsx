import "./drawing.css";
import { pieceAt, type Square, sameSquare } from "../../ui/square.ts";

const squares: Square[] = [1, 2, 3].flatMap((row) => [1, 2, 3].map((column) => ({ row, column })));

const centre = (line: number) => line * 100 - 50;

/** The grid, its marks and the winning line, in chalk. Each square is 100 units wide. */
export function Drawing({ grid, line, unsent }: { grid: string[]; line: Square[] | null; unsent?: Square }) {
  const [from, , to] = line ?? [];
  return (
    <svg className="noughts" viewBox="0 0 300 300" aria-hidden="true">
      <path
        className="chalk rules"
        d="M101 8C98 100 102 200 99 292M199 8C202 100 198 200 201 292M8 99C100 102 200 98 292 101M8 201C100 198 200 202 292 199"
      />
      {from && to && (
        <g className="chalk drawn winning-line">
          <path pathLength={1} d={`M${beyond(from, to)}L${beyond(to, from)}`} />
        </g>
      )}
      {squares.map((square) => {
        const mark = pieceAt(grid, square);
        const place = `translate(${centre(square.column)} ${centre(square.row)})`;
        return (
          mark && (
            <g
              key={place}
              className="chalk drawn"
              data-mark={mark}
              data-unsent={sameSquare(unsent, square)}
              transform={place}
            >
              {mark === "X" && <path pathLength={1} d="M-24-25C-9-9 9 8 25 25" />}
              {mark === "X" && <path pathLength={1} d="M24-25C8-10-10 9-24 25" />}
              {mark === "O" && <path pathLength={1} d="M3-27C-34-29-36 26-1 27S36-24-3-26" />}
            </g>
          )
        );
      })}
    </svg>
  );
}

/** A point a little past one end of a line, so that the stroke runs through the whole mark. */
function beyond(end: Square, other: Square): string {
  return `${centre(end.column) + (end.column - other.column) * 18} ${centre(end.row) + (end.row - other.row) * 18}`;
}

const diagonal = [1, 2, 3].map((place) => ({ row: place, column: place }));

export function Art() {
  return (
    <div className="noughts-art">
      <Drawing grid={["X.O", "OX.", ".OX"]} line={diagonal} />
    </div>
  );
}
