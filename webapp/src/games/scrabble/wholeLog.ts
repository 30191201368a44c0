import type { Game } from "../../api/game.ts";
import type { Scrabble } from "./state.ts";

/** Puts the lines of an earlier version before those that have arrived, or says how many should have arrived. */
export function withWholeLog(arrived: Game<Scrabble>, earlier: Game<Scrabble> | undefined): Game<Scrabble> | number {
  const { state } = arrived;
  const kept = earlier && linesStillHold(earlier, arrived) ? earlier.state.turns : [];
  const omitted = state.turnCount - state.turns.length;
  if (kept.length < omitted) return state.turnCount - kept.length;
  return { ...arrived, state: { ...state, turns: [...kept.slice(0, omitted), ...state.turns] } };
}

function linesStillHold(earlier: Game<Scrabble>, later: Game<Scrabble>): boolean {
  if (earlier.playedAt === later.playedAt) return true;
  return takeBacksIn(earlier.state) === takeBacksIn(later.state) && !hasRevealedWords(later);
}

function takeBacksIn({ help }: Scrabble): number {
  return help.reduce((sum, { takeBacks }) => sum + takeBacks, 0);
}

/** Whether a word in a line before these may have been shown not to be valid. */
function hasRevealedWords({ status, state }: Game<Scrabble>): boolean {
  return state.challenges !== "VOID" && (status === "FINISHED" || state.turns.some(({ kind }) => kind === "WITHDRAWN"));
}
