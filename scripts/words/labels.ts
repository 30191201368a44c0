import { readFileSync } from "node:fs";

export const fitsBoard = (word: string) => /^[a-z]{2,15}$/.test(word);

/** Reads a file of labels, in which `pawn/s,ed` stands for pawn, pawns and pawned. */
export function labels(name: string): Set<string> {
  const text = readFileSync(new URL(`${name}.txt`, import.meta.url), "utf8");
  const words = (text.replace(/#.*/g, "").match(/\S+/g) ?? []).flatMap((entry) => {
    const [stem = "", forms] = entry.split("/");
    return [stem, ...(forms?.split(",").map((ending) => stem + ending) ?? [])];
  });
  const malformed = words.find((word) => !fitsBoard(word));
  if (malformed !== undefined) throw new Error(`${name}.txt: "${malformed}" is not 2 to 15 small letters`);
  return new Set(words);
}
