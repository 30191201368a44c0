const fewest = 9;
/** On a phone, letters would be too small to read with more. */
const most = 20;
/** Keeps the phrase flat enough to leave room for the keys. */
const columnsPerLine = 3;

/** How many characters a line holds, for words of these lengths. A word is broken only if it is longer than `most`. */
export function columnsFor(lengths: number[]): number {
  let columns = Math.max(fewest, ...lengths);
  while (columns < most && linesOf(lengths, columns) * columnsPerLine > columns) columns++;
  return Math.min(columns, most);
}

function linesOf(lengths: number[], columns: number): number {
  let [lines, free] = [0, 0];
  for (const length of lengths) {
    if (length > free) [lines, free] = [lines + 1, columns];
    free -= length + 1;
  }
  return lines;
}
