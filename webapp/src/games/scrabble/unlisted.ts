import { plural } from "@lingui/core/macro";
import { listOf } from "../../wording.ts";
import type { Play } from "./state.ts";

export function unlistedWords(play: Play | null): string[] {
  return play?.words.filter(({ valid }) => !valid).map(({ text }) => text) ?? [];
}

/** Names the words of a play that are outside the list, if it has any. */
export function unlistedText(play: Play | null): string | undefined {
  const unlisted = unlistedWords(play);
  if (unlisted.length === 0) return undefined;
  const words = listOf(unlisted);
  return plural(
    { count: unlisted.length },
    { one: `${words} is not in the word list.`, other: `${words} are not in the word list.` },
  );
}
