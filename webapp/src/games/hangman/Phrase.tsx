import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { columnsFor } from "./columns.ts";
import { capital, hidden, isPunctuation, spell, wordsOf } from "./spelling.ts";
import type { Hangman } from "./state.ts";

/** A rule for each letter, with what has been found on it. Once the game is over, the rest is filled in. */
export function Phrase({ phrase, solution }: Hangman) {
  const found = wordsOf(phrase);
  const words = wordsOf(solution ?? phrase);
  return (
    <div
      className="phrase"
      role="img"
      aria-label={t`Phrase: ${{ phrase: solution ?? spell(phrase) }}`}
      style={{ "--columns": columnsFor(words.map(({ length }) => length)) } as CSSProperties}
    >
      {words.map((word, number) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a word is known by its place
        <span key={number}>
          {word.map((character, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: and so is a character
            <span key={place} data-found={isPunctuation(character) ? undefined : found[number]?.[place] !== hidden}>
              {character !== hidden && <span>{capital(character)}</span>}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
