import { gradeOf, isPraised } from "./grade.ts";
import type { Step } from "./record.ts";

/** The mover's chance to win after the turn. */
export function chanceAfter({ winChances, turn }: Step): number {
  return winChances[turn.seat - 1] ?? 0;
}

/** How much the turn raised the mover's chance to win. A fall may be the rack's doing, so it counts for nothing. */
export function chanceGained(step: Step): number {
  return Math.max(0, chanceAfter(step) - step.chanceBefore);
}

/** How much more of a chance to win the best move had. */
export function chanceMissed({ choices: [best], played }: Step): number {
  return best && played ? Math.max(0, best.winChance - played.winChance) : 0;
}

/** The three turns that most raised the mover's chance to win, or could have, in the order of play. */
export function turningPoints(steps: Step[]): Step[] {
  const weight = (step: Step) => Math.max(chanceGained(step), chanceMissed(step));
  const weightiest = steps.toSorted((a, b) => weight(b) - weight(a) || b.equityLost - a.equityLost);
  return weightiest.slice(0, 3).sort((a, b) => a.number - b.number);
}

/** The highest-scoring play that deserves praise. */
export function finestOf(steps: Step[]): Step | undefined {
  const praised = steps.filter((step) => step.played?.play && isPraised(gradeOf(step)));
  return praised.sort((a, b) => b.turn.score - a.turn.score)[0];
}

/** How well a seat played, over the turns that could be judged. */
export function tallyOf(steps: Step[], seat: number) {
  const judged = steps.filter(({ turn, played }) => turn.seat === seat && played);
  return {
    judged: judged.length,
    good: judged.filter((step) => isPraised(gradeOf(step))).length,
    lost: judged.reduce((sum, { equityLost }) => sum + equityLost, 0),
  };
}
