import { boardSize, rackSize } from "../state.ts";

/** What a player sets up. Board and rack are written as the API writes them. */
export interface Position {
  board: string[];
  rack: string;
  /** The score of the rack's owner, who is to move. */
  score: number;
  /** The opponent's. */
  against: number;
}

export const maxScore = 9999;

export const emptyPosition: Position = {
  board: Array<string>(boardSize).fill(".".repeat(boardSize)),
  rack: "",
  score: 0,
  against: 0,
};

/** As parts of an address. The rows are joined by dashes, and a number stands for that many empty squares. */
export function writePosition({ board, rack, score, against }: Position): Record<string, string> {
  const rows = board.map((row) => row.replace(/\.+/g, (run) => String(run.length)));
  return { board: rows.join("-"), rack, score: String(score), against: String(against) };
}

/** A part that is left out is empty. If one is broken, there is no position. */
export function readPosition(search: URLSearchParams): Position | undefined {
  const rows = search.get("board")?.split("-");
  const board = rows?.map((row) => row.replace(/\d\d?/g, (run) => ".".repeat(Number(run)))) ?? emptyPosition.board;
  const rack = search.get("rack") ?? "";
  const [score, against] = [Number(search.get("score")), Number(search.get("against"))];
  const whole =
    board.length === boardSize &&
    board.every((row) => row.length === boardSize && /^[\p{Script=Latin}.]*$/u.test(row)) &&
    rack.length <= rackSize &&
    /^[\p{Lu}?]*$/u.test(rack) &&
    [score, against].every(isScore);
  return whole ? { board, rack, score, against } : undefined;
}

export function isScore(points: number): boolean {
  return Number.isInteger(points) && Math.abs(points) <= maxScore;
}
