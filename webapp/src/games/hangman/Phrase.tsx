import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { WordButton } from "../../words/WordButton.tsx";
import { columnsFor } from "./columns.ts";
import { bare, capital, hidden, isPunctuation, spell, wordsOf } from "./spelling.ts";
import type { Hangman } from "./state.ts";

/** A rule for each letter, with what has been found on it. At the end the rest is filled in, and each word opens its meaning. */
export function Phrase({ phrase, solution }: Hangman) {
  const found = wordsOf(phrase);
  const words = wordsOf(solution ?? phrase);

  function draw(word: string[], number: number) {
    const characters = word.map((character, place) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a character is known by its place
      <span key={place} data-found={isPunctuation(character) ? undefined : found[number]?.[place] !== hidden}>
        {character !== hidden && <span>{capital(character)}</span>}
      </span>
    ));
    const text = solution && bare(word.join(""));
    if (!text) return <span key={number}>{characters}</span>;
    return (
      <WordButton key={number} words={[text]} className="" aria-label={t`Meaning of ${{ word: text }}`}>
        {characters}
      </WordButton>
    );
  }

  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: either role takes a label
    <div
      className="phrase"
      role={solution ? "group" : "img"}
      aria-label={t`Phrase: ${{ phrase: solution ?? spell(phrase) }}`}
      style={{ "--columns": columnsFor(words.map(({ length }) => length)) } as CSSProperties}
    >
      {words.map(draw)}
    </div>
  );
}
