import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { CombinedError } from "urql";
import { listOf, sentence } from "../wording.ts";
import type { ErrorCode } from "./graphql.ts";

/** A request that the app itself turns down, with a sentence for the player. */
export class Refusal extends Error {}

function extension(error: unknown, name: string): unknown {
  return error instanceof CombinedError ? error.graphQLErrors[0]?.extensions[name] : undefined;
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return codes.some((code) => code === extension(error, "code"));
}

/** Whether a private server turned a request away for coming from nobody. No session has ended. */
export function isShutOut(error: unknown): boolean {
  return extension(error, "reason") === "PRIVATE_SERVER";
}

/** Whether the same request may well succeed in a moment. */
export function isTransient(error: unknown): boolean {
  return (error instanceof CombinedError && error.networkError !== undefined) || hasCode(error, "UNAVAILABLE");
}

/** What to tell a player about a failure. The server words its own refusals for players. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (isTransient(error)) return t`Parlor can’t be reached right now. Check your connection and try again.`;
  if (hasCode(error, "STALE_VERSION")) return t`The game changed before your move arrived. Have a look and try again.`;
  const english = error instanceof CombinedError ? error.graphQLErrors[0]?.message : undefined;
  if (!english) return t`Something went wrong. Please try again.`;
  return inOwnLanguage(english, String(extension(error, "reason")), extension(error, "args") ?? {});
}

/** Words one of the server's refusals. Its translation is there once `loadRefusals` has resolved. */
export function inOwnLanguage(english: string, reason: string, values: object): string {
  const args: [string, unknown][] = Object.entries(values);
  if (Object.hasOwn(i18n.messages, reason)) {
    return i18n.t(reason, Object.fromEntries(args.map(([name, value]) => [name, shown(value)])));
  }
  const texts = args.flatMap(([, value]) => value).filter((value) => typeof value === "string");
  return sentence(texts.reduce((message, text) => message.replace(text, isolated), english));
}

function shown(argument: unknown): unknown {
  if (Array.isArray(argument)) return listOf(argument.map((item) => isolated(String(item))));
  return typeof argument === "string" ? isolated(argument) : argument;
}

/** Keeps text that may run from right to left, or set a direction, from reordering the words around it. */
function isolated(text: string): string {
  if (/^[\p{ASCII}\p{Script=Latin}]*$/u.test(text)) return text;
  // An isolate that the text opens or closes itself would pair up with ours.
  return `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;
}
