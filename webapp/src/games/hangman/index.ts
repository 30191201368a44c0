import { plural, t } from "@lingui/core/macro";
import { lazy } from "react";
import { defineGame, type ScoreTable } from "../definition.ts";
import { Art } from "./Art.tsx";
import { englishNote } from "./english.ts";
import { submitMove } from "./moves.ts";
import { spell } from "./spelling.ts";
import { type Hangman, HangmanState } from "./state.ts";

const scoreTables: ScoreTable[] = [
  { kind: "HANGMAN", phrases: "COMMON_WORDS", title: () => t`Hangman: everyday words`, unit: () => t`Misses` },
  { kind: "HANGMAN", phrases: "CLASSIC", title: () => t`Hangman: classic phrases`, unit: () => t`Misses` },
];

export const hangman = defineGame<Hangman, string>({
  kind: "HANGMAN",
  title: () => t`Hangman`,
  tagline: () => [t`Find the word before five misses.`, englishNote()].filter(Boolean).join(" "),
  howToPlay: () => [
    t`Each line stands for a hidden letter. Tap or type a letter to guess it.`,
    t`A right guess shows that letter wherever it stands. A wrong one costs a try.`,
    t`Find every letter before your tries run out.`,
  ],
  cloth: "wine",
  Art,
  emblem: "H",
  starts: [
    { label: () => t`Guess a word`, settings: { hangman: { phrases: "COMMON_WORDS" } } },
    { label: () => t`Classic phrases`, settings: { hangman: { phrases: "CLASSIC" } } },
  ],
  optionsLabel: () => t`Set a phrase for a friend`,
  optionsStart: { opponents: ["HUMAN"], hangman: { phrase: "" } },
  Options: lazy(() => import("./Options.tsx")),
  state: HangmanState,
  Table: lazy(() => import("./Table.tsx")),
  submit: submitMove,
  scoreUnit: (score) => plural(score, { one: "miss", other: "misses" }),
  takesTurns: ({ score }) => score !== null,

  reminder: ({ state: { myPhrase } }) => myPhrase && t`Your phrase: “${myPhrase}”`,
  turnNote: ({ state }) => (state.phrases && englishNote() ? t`In English` : ""),
  lastMove({ state: { guesses, misses, phrase, tries, maxTries } }) {
    const guess = guesses.at(-1);
    if (!guess) return "";
    const letter = guess.toUpperCase();
    const result = misses.includes(guess)
      ? t`${letter} is a miss, ${plural({ count: maxTries - tries }, { one: "# try", other: "# tries" })} left.`
      : t`${letter} is a hit.`;
    return `${result} ${spell(phrase)}.`;
  },
  ending({ state: { tries, maxTries, ...state } }) {
    const solution = state.solution ?? state.phrase;
    if (tries >= maxTries) return t`The tries ran out. It was “${solution}”.`;
    return t`“${solution}” was found with ${plural(tries, { 0: "no misses", one: "# miss", other: "# misses" })}.`;
  },
  canRematch: ({ state }) => state.phrases !== null,
  scoreTables,
  scoreTableOf: ({ state }) => scoreTables.find(({ phrases }) => phrases === state.phrases && state.maxTries === 5),
});
