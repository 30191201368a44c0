import { expect, test } from "vitest";
import { bestLanguage, localeFor, ownLanguages } from "./language.ts";

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "FR-be", "en"], "fr"],
  [["est", "pl"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, code) => {
  expect(bestLanguage(tags)).toBe(code);
});

test("dates follow the browser's region only in that region's language", () => {
  expect(localeFor("es", ["en-US", "es-419"])).toBe("es-419");
  expect(localeFor("de", ["en-US"])).toBe("de");
  expect(localeFor("en", ["en-US@posix"])).toBe("en");
});

test("words are wanted in the browser's language, unless the player chose another for the interface", () => {
  expect(ownLanguages("en", ["pl-PL", "en"])).toEqual(["pl", "en"]);
  expect(ownLanguages("fr", ["pl-PL", "en"])).toEqual(["fr"]);
  expect(ownLanguages("en", [])).toEqual(["en"]);
});
