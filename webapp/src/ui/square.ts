/** A place on a board. Rows and columns count from 1, at the top left. */
export interface Square {
  row: number;
  column: number;
}

export function sameSquare(a: Square | null | undefined, b: Square): boolean {
  return a?.row === b.row && a.column === b.column;
}

/** What lies on a square of a board written as rows of text, where `.` is empty. */
export function pieceAt(board: readonly string[], { row, column }: Square): string | undefined {
  const piece = board[row - 1]?.[column - 1];
  return piece === "." ? undefined : piece;
}
