import type { Rules } from "./rules.ts";

const plainLetters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export function isLetterKey(key: string): boolean {
  return /^\p{L}$/u.test(key);
}

/** The capitals that a key types. An accent stays only where a tile has it, so é is E in French, and ß is SS. */
export function capitalsOf(key: string, { alphabet }: Pick<Rules, "alphabet">): string[] {
  const capitals = key.toUpperCase();
  return alphabet.includes(capitals) ? [capitals] : [...capitals.normalize("NFD").replace(/\p{M}/gu, "")];
}

/** Whether a tile has this letter. Until the server has named the tiles, any of A to Z may. */
export function hasTile(letter: string, { alphabet }: Pick<Rules, "alphabet">): boolean {
  return (alphabet.length > 0 ? alphabet : plainLetters).includes(letter);
}
