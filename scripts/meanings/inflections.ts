// The regular forms of English words. Some that come out are no words; the word list tells which.

/** Before a vowel, hop doubles its last letter and hope drops it. A longer word may double it or not. */
function withVowelEnding(base: string, ending: string): string[] {
  if (ending === "ing" && base.endsWith("ie")) return [`${base.slice(0, -2)}ying`];
  if (ending === "ing" && /([eoy]e|[^n]ge|^be)$/.test(base)) return [base + ending, base.replace(/ge$/, "ging")];
  if (base.endsWith("e")) return [base.slice(0, -1) + ending];
  if (ending !== "ing" && /[^aeiou]y$/.test(base)) return [`${base.slice(0, -1)}i${ending}`];
  const doubled = base + base.slice(-1) + ending;
  if (/^(qu|[^aeiou])*[aeiou][^aeiouwxy]$/.test(base)) return [doubled];
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(base) ? [base + ending, doubled] : [base + ending];
}

function withS(base: string): string[] {
  if (/[^aeiou]y$/.test(base)) return [`${base.slice(0, -1)}ies`];
  if (/([sxz]|sh)$/.test(base)) return [`${base}es`];
  return /(ch|o)$/.test(base) ? [`${base}s`, `${base}es`] : [`${base}s`];
}

/** Plurals, tenses and comparisons. */
export function inflections(base: string, part: string): string[] {
  switch (part) {
    case "noun":
      return [...withS(base), base.replace(/(?<=..)man$/, "men")];
    case "verb":
      return [...withS(base), ...withVowelEnding(base, "ed"), ...withVowelEnding(base, "ing")];
    case "adjective":
      return [...withVowelEnding(base, "er"), ...withVowelEnding(base, "est")];
    default:
      return [];
  }
}

/** Words that an adjective explains well enough, if they have no meaning of their own. */
export function derivations(adjective: string): string[] {
  const stem = adjective.replace(/(?<=.[^aeiou])y$/, "i");
  const adverb = `${stem}ly`.replace(/(?<=[^aeiou])lely$/, "ly").replace(/icly$/, "ically");
  return [adverb, `${stem}ness`, `${stem}nesses`];
}
