import type { Turn } from "../state.ts";

export function isRuling({ kind }: Turn): boolean {
  return kind === "WITHDRAWN" || kind === "CHALLENGE_LOST" || kind === "CHALLENGE_BONUS";
}

/** Whether a line of the log is a play that was challenged off. */
export function isWithdrawn(turns: Turn[], line: number): boolean {
  return turns[line + 1]?.kind === "WITHDRAWN";
}

/** Whether a line of the log is the pass that let a play go out. */
export function isAcceptance(turns: Turn[], line: number): boolean {
  const rest = turns.slice(line).map(({ kind }) => kind);
  return rest[0] === "PASS" && !rest.includes("PLAY") && rest.includes("RACK_BONUS");
}

/** The latest play that is still on the board. */
export function lastStanding(turns: Turn[]): Turn["play"] | undefined {
  return turns.findLast(({ play }, line) => play && !isWithdrawn(turns, line))?.play;
}
