import { i18n } from "@lingui/core";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { CombinedError } from "urql";
import { expect, test } from "vitest";
import { readRefusals } from "../../tools/messages/refusals.ts";
import { languageCodes } from "../language.ts";
import { speak } from "../testing/speak.ts";
import { listOf } from "../wording.ts";
import { explain } from "./errors.ts";

function refused(reason: string, args?: object, message = "The server’s English.") {
  return new CombinedError({ graphQLErrors: [{ message, extensions: { code: "FORBIDDEN", reason, args } }] });
}

test.each([
  ["de", "TOO_FAST", { seconds: 1 }, "Das waren zu viele Anfragen. Versuch es in einer Sekunde noch einmal."],
  ["fr", "TOO_FAST", { seconds: 9 }, "Cela fait trop de demandes. Réessaie dans 9 secondes."],
  ["es", "NOT_YOUR_TURN", undefined, "Todavía no es tu turno."],
  ["de", "OF_A_LATER_RELEASE", undefined, "The server’s English."],
  ["en", "NOT_YOUR_TURN", undefined, "The server’s English."],
] as const)("in %s, %s with %j", async (code, reason, args, expected) => {
  await speak(code);
  expect(explain(refused(reason, args))).toBe(expected);
});

test("a list of words is joined as the app joins any other", async () => {
  await speak("es");
  const words = ["QZ", "XÑ"];
  expect(explain(refused("UNKNOWN_WORDS", { words, count: 2 }))).toContain(`${listOf(words)} no están en la lista`);
});

test.each([
  ["{name} # <b>\\u0041 $&", "{name} # <b>\\u0041 $&"],
  ["שרה", "\u2068שרה\u2069"],
  ["\u2069\u202eA", "\u2068\u202eA\u2069"],
])("the argument %j stays text, and leaves the words around it alone", (name, shown) => {
  const error = refused("NAME_GONE", { name }, `Ask ${name} again.`);
  expect(explain(error)).toBe(`Ask ${shown} again.`);
  i18n.loadAndActivate({ locale: "de", messages: { NAME_GONE: "Frag {name} noch einmal." } });
  expect(explain(error)).toBe(`Frag ${shown} noch einmal.`);
});

test.each(languageCodes.slice(1))("Lingui reads every refusal in %s", (code) => {
  expect(readRefusals(code).map(([, text]) => compileMessageOrThrow(text)).length).toBeGreaterThan(80);
});
