/** How the server writes a letter that is not guessed yet. */
export const hidden = "_";

/** Screen readers pass over punctuation, so the common marks are named. */
const names: Record<string, string> = {
  [hidden]: "blank",
  "'": "apostrophe",
  '"': "quotation mark",
  "-": "hyphen",
  "–": "dash",
  "—": "dash",
  ",": "comma",
  ".": "full stop",
  "…": "ellipsis",
  ":": "colon",
  ";": "semicolon",
  "!": "exclamation mark",
  "?": "question mark",
  "¡": "opening exclamation mark",
  "¿": "opening question mark",
  "(": "opening bracket",
  ")": "closing bracket",
  "/": "slash",
};

/** The characters of each word. An accent that has no composed form stays with its letter. */
export function wordsOf(phrase: string): string[][] {
  return phrase.split(" ").map((word) => word.match(/\P{M}\p{M}*/gu) ?? []);
}

export function isPunctuation(character: string): boolean {
  return character !== hidden && !/[\p{L}\p{N}]/u.test(character);
}

/** ß stays as it is: its capital is two letters. */
export function capital(character: string): string {
  const upper = character.toUpperCase();
  return upper.length > character.length ? character : upper;
}

/** The phrase as it should be read aloud: "C, blank, T; next word: …". */
export function spell(phrase: string): string {
  return wordsOf(phrase)
    .map((word) => word.map((character) => names[character] ?? capital(character)).join(", "))
    .join("; next word: ");
}
