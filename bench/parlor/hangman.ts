import type { Client } from "./client.ts";
import { Match, type Move, moving, watching } from "./match.ts";

type HangmanMatch = Match<{ guesses: string[] }>;

const watchHangman = watching("... on Hangman { phrase guesses tries maxTries solution }");

const guess = moving("guess", { letter: "String!" });

export const beginHangman = (player: Client, phrases: "CLASSIC" | "COMMON_WORDS"): Promise<HangmanMatch> =>
  Match.begin([player], { kind: "HANGMAN", hangman: { phrases } }, watchHangman);

export const openHangman = (player: Client, id: string): Promise<HangmanMatch> =>
  Match.open([player], id, watchHangman);

/** Guesses the commonest letters first, which wins now and then. */
export const commonestLetter = ({ game }: HangmanMatch): Move => ({
  mutation: guess,
  variables: { letter: "eroiadtnlscupmghbyfvkwzxjq"[game.state.guesses.length] },
});
