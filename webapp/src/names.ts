const graphemes = new Intl.Segmenter();

/**
 * Makes a name safe to put in a sentence: one in Hebrew or Arabic would otherwise reorder the names and
 * numbers around it. Nothing below U+0590 runs from right to left.
 */
export function isolate(name: string): string {
  return /[^\0-\u058f]/u.test(name) ? `\u2068${name.replace(/\p{Bidi_Control}/gu, "")}\u2069` : name;
}

/** The first character of a name as a reader sees it, which for a flag or a family is several code points. */
export function initialOf(name: string): string {
  return graphemes.segment(name.replace(/^[\p{Cf}\s]+/u, "")).containing(0)?.segment ?? "";
}
