import { plural } from "@lingui/core/macro";
import { listOf } from "../../wording.ts";
import type { Play } from "./state.ts";

type Worded = Partial<Pick<Play, "words">> | null;

export function unlistedWords(play: Worded): string[] {
  return play?.words?.filter(({ valid }) => !valid).map(({ text }) => text) ?? [];
}

/** Names the words of a play that are outside the list, if it has any. */
export function unlistedText(play: Worded): string | undefined {
  const unlisted = unlistedWords(play);
  return unlisted.length === 0 ? undefined : notListed(unlisted);
}

export function notListed(unlisted: string[]): string {
  const words = listOf(unlisted);
  return plural(
    { count: unlisted.length },
    { one: `${words} is not in the word list.`, other: `${words} are not in the word list.` },
  );
}
