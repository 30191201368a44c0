import { i18n } from "@lingui/core";
import type { ResultOf } from "gql.tada";
import { ask } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { language, ownLanguages } from "../language.ts";

export const WordLists = graphql("query WordLists { lexicons { id name language builtIn } }");

type WordList = ResultOf<typeof WordLists>["lexicons"][number];

/** The first list in the player's own language, or else the server's default. */
export function ownList(lists: WordList[]): WordList | undefined {
  const tags = ownLanguages(language.get(), navigator.languages);
  return tags.flatMap((tag) => lists.filter((list) => list.language === tag))[0] ?? lists[0];
}

/** It asks afresh, since the host may have restarted the server with other lists. */
export async function askForOwnList(): Promise<WordList | undefined> {
  return ownList((await insist(() => ask(WordLists, {}))).lexicons);
}

/** What the interface calls a language, with a capital. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(i18n.locale, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A list goes by its language, and a host's by its file too. */
export function listName({ language, name, builtIn }: WordList): string {
  return builtIn ? languageName(language) : `${languageName(language)} (${name})`;
}
