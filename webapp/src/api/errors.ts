import { CombinedError } from "urql";
import { sentence } from "../wording.ts";
import type { ErrorCode } from "./graphql.ts";

/** A request that the app itself turns down, with a sentence for the player. */
export class Refusal extends Error {}

function extension(error: unknown, name: string): unknown {
  return error instanceof CombinedError ? error.graphQLErrors[0]?.extensions[name] : undefined;
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return codes.some((code) => code === extension(error, "code"));
}

/** Whether the same request may well succeed in a moment. */
export function isTransient(error: unknown): boolean {
  return (error instanceof CombinedError && error.networkError !== undefined) || hasCode(error, "UNAVAILABLE");
}

/** What to tell a player about a failure. The server words its own refusals for players. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (isTransient(error)) return "Parlor can’t be reached right now. Check your connection and try again.";
  if (hasCode(error, "STALE_VERSION")) return "The game changed before your move arrived. Have a look and try again.";
  const message = error instanceof CombinedError ? error.graphQLErrors[0]?.message : undefined;
  return message ? sentence(message) : "Something went wrong. Please try again.";
}
