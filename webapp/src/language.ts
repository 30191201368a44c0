import { createStore } from "./store.ts";

/** The languages of the interface, each under its own name. The code is written in the first. */
export const languages = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };

export type Language = keyof typeof languages;

export const languageCodes = Object.keys(languages) as Language[];

/** The language on the screen. Change it with `chooseLanguage`. */
export const language = createStore<Language>("en");

/** The first of a browser's languages, such as "de-AT", that the interface has. */
export function bestLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => languageCodes.filter((code) => code === tag.toLowerCase().split("-")[0]))[0] ?? "en";
}

/** The languages that a player would like words in, best first. The browser's may be one that the interface lacks. */
export function ownLanguages(shown: Language, tags: readonly string[]): string[] {
  const first = tags[0]?.toLowerCase().split("-")[0];
  return first && shown === bestLanguage(tags) ? [first, shown] : [shown];
}

/** How dates and numbers are written: as in the browser's region, if it names one for this language. */
export function localeFor(code: Language, tags: readonly string[]): string {
  return tags.find((tag) => new RegExp(`^${code}-([a-z]{2}|\\d{3})$`, "i").test(tag)) ?? code;
}
