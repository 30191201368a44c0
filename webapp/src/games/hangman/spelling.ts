import { t } from "@lingui/core/macro";

/** How the server writes a letter that is not guessed yet. */
export const hidden = "_";

/** Screen readers pass over punctuation, so the common marks are named. */
const markNames = (): Record<string, string> => ({
  [hidden]: t({ message: "blank", context: "a letter that is not guessed yet" }),
  "'": t`apostrophe`,
  '"': t`quotation mark`,
  "-": t`hyphen`,
  "–": t`dash`,
  "—": t`dash`,
  ",": t`comma`,
  ".": t`full stop`,
  "…": t`ellipsis`,
  ":": t`colon`,
  ";": t`semicolon`,
  "!": t`exclamation mark`,
  "?": t`question mark`,
  "¡": t`opening exclamation mark`,
  "¿": t`opening question mark`,
  "(": t`opening bracket`,
  ")": t`closing bracket`,
  "/": t`slash`,
});

/** The characters of each word. An accent that has no composed form stays with its letter. */
export function wordsOf(phrase: string): string[][] {
  return phrase.split(" ").map((word) => word.match(/\P{M}\p{M}*/gu) ?? []);
}

export function isPunctuation(character: string): boolean {
  return character !== hidden && !/[\p{L}\p{N}]/u.test(character);
}

/** A word without the punctuation around it. */
export function bare(word: string): string {
  return word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, "");
}

/** ß stays as it is: its capital is two letters. */
export function capital(character: string): string {
  const upper = character.toUpperCase();
  return upper.length > character.length ? character : upper;
}

/** The phrase as it should be read aloud: "C, blank, T; next word: …". */
export function spell(phrase: string): string {
  const names = markNames();
  return wordsOf(phrase)
    .map((word) => word.map((character) => names[character] ?? capital(character)).join(", "))
    .reduce((before, word) => t`${before}; next word: ${word}`);
}
