import type { GameDefinition } from "./definition.ts";
import { hangman } from "./hangman/index.ts";
import { scrabble } from "./scrabble/index.ts";
import { ticTacToe } from "./tictactoe/index.ts";

export const catalog: GameDefinition[] = [scrabble, hangman, ticTacToe];

/** Undefined for a kind that the server has and this app does not. */
export function definitionOf(kind: string): GameDefinition | undefined {
  return catalog.find((definition) => definition.kind === kind);
}

export function titleOf(kind: string): string {
  return definitionOf(kind)?.title() ?? kind.charAt(0) + kind.slice(1).toLowerCase().replaceAll("_", " ");
}
