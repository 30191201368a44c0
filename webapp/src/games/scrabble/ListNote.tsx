import { t } from "@lingui/core/macro";
import { useWordLists } from "../../words/useWordLists.ts";
import { languageName, listName } from "../../words/wordLists.ts";
import type { Scrabble } from "./state.ts";

/** Names a game's word list. One that is no longer on offer goes by its language alone. */
export function ListNote({ lexicon, language }: Pick<Scrabble, "lexicon" | "language">) {
  const list = useWordLists().lists?.find(({ id }) => id === lexicon);
  return t`Word list: ${{ name: list ? listName(list) : languageName(language) }}.`;
}
