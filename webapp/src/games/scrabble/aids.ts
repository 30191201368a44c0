import type { Game } from "../../api/game.ts";
import { pieceAt, type Square } from "../../ui/square.ts";
import type { Scrabble } from "./state.ts";

/** What meanings and the word checker need to know of a position. */
export type Aids = Pick<Scrabble, "board" | "lexicon">;

/** The one place that decides whether a table offers meanings, the word checker and the two-letter words. */
export function aidsOf(game: Game<Scrabble>): Aids | undefined {
  // Where plays can be challenged, they would tell whether a word is good.
  const offered = game.status === "FINISHED" || (game.status === "IN_PROGRESS" && game.state.challenges === "VOID");
  return offered ? game.state : undefined;
}

/** The words that run through a square, the one across first, in the board's letters. */
export function wordsAt(board: string[], square: Square): string[] {
  if (!pieceAt(board, square)) return [];
  const across = [...(board[square.row - 1] ?? "")];
  const down = board.map((row) => row[square.column - 1]);
  const runAround = (line: (string | undefined)[], place: number) => {
    const end = line.indexOf(".", place);
    return line.slice(line.lastIndexOf(".", place) + 1, end < 0 ? undefined : end).join("");
  };
  const words = [runAround(across, square.column - 1), runAround(down, square.row - 1)];
  return [...new Set(words.filter((word) => word.length > 1).map((word) => word.toUpperCase()))];
}
