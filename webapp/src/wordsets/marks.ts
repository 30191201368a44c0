const unfinished = ".";

export interface Outcome {
  won: boolean;
  tries: number;
}

/** Reads one character of a pupil's marks: a digit for a word that was won, and a letter from `a` for one that was lost. */
export function outcomeOf(mark: string = unfinished): Outcome | undefined {
  if (mark === unfinished) return undefined;
  const won = mark < "a";
  return { won, tries: mark.charCodeAt(0) - (won ? "0" : "a").charCodeAt(0) };
}

export function countFinished(marks: string): number {
  return marks.replaceAll(unfinished, "").length;
}

export function countWon(marks: string): number {
  return marks.replace(/\D/g, "").length;
}

interface Column {
  /** The word's place in the set, from 0. */
  word: number;
  lost: number;
  misses: number;
}

/** The words that most pupils lost come first, then those that cost the most misses, then in the order given. */
export function hardestFirst(size: number, results: { marks: string }[]): Column[] {
  const columns = Array.from({ length: size }, (_, word) => ({ word, lost: 0, misses: 0 }));
  for (const column of columns) {
    for (const { marks } of results) {
      const outcome = outcomeOf(marks[column.word]);
      if (outcome && !outcome.won) column.lost++;
      column.misses += outcome?.tries ?? 0;
    }
  }
  return columns.sort((a, b) => b.lost - a.lost || b.misses - a.misses);
}
