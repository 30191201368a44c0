import { lazy } from "react";
import { count } from "../../wording.ts";
import { defineGame, type ScoreTable } from "../definition.ts";
import { Art } from "./Art.tsx";
import { submitMove } from "./moves.ts";
import { Options } from "./Options.tsx";
import { spell } from "./spelling.ts";
import { type Hangman, HangmanState } from "./state.ts";

const scoreTables: ScoreTable[] = [
  { kind: "HANGMAN", phrases: "COMMON_WORDS", title: "Hangman: everyday words", unit: "Misses" },
  { kind: "HANGMAN", phrases: "CLASSIC", title: "Hangman: classic phrases", unit: "Misses" },
];

export const hangman = defineGame<Hangman, string>({
  kind: "HANGMAN",
  title: "Hangman",
  tagline: "Find the word before five misses.",
  cloth: "wine",
  Art,
  emblem: "H",
  starts: [
    { label: "Guess a word", settings: { hangman: { phrases: "COMMON_WORDS" } } },
    { label: "Classic phrases", settings: { hangman: { phrases: "CLASSIC" } } },
  ],
  optionsLabel: "Set a phrase for a friend",
  optionsStart: { opponents: ["HUMAN"], hangman: { phrase: "" } },
  Options,
  state: HangmanState,
  Table: lazy(() => import("./Table.tsx")),
  submit: submitMove,
  scoreUnit: ["miss", "misses"],

  reminder: ({ state: { myPhrase } }) => myPhrase && `Your phrase: “${myPhrase}”`,
  lastMove({ state: { guesses, misses, phrase, tries, maxTries } }) {
    const guess = guesses.at(-1);
    if (!guess) return "";
    const result = misses.includes(guess) ? `is a miss, ${count(maxTries - tries, "try", "tries")} left` : "is a hit";
    return `${guess.toUpperCase()} ${result}. ${spell(phrase)}.`;
  },
  ending({ state: { solution, tries, maxTries } }) {
    if (tries >= maxTries) return `The tries ran out. It was “${solution}”.`;
    return `“${solution}” was found with ${tries === 0 ? "no misses" : count(tries, "miss", "misses")}.`;
  },
  canRematch: ({ state }) => state.phrases !== null,
  scoreTables,
  scoreTableOf: ({ state }) => scoreTables.find(({ phrases }) => phrases === state.phrases),
});
