import { t } from "@lingui/core/macro";
import type { Scrabble } from "../state.ts";

export type ChallengeRule = Scrabble["challenges"];

export function ruleNames() {
  return { SINGLE: t`Single challenges`, DOUBLE: t`Double challenges`, FIVE_POINT: t`Five-point challenges` };
}

export function challengeCost(rule: Exclude<ChallengeRule, "VOID">): string {
  return {
    SINGLE: t`A lost challenge costs nothing.`,
    DOUBLE: t`A lost challenge costs the challenger’s turn.`,
    FIVE_POINT: t`A lost challenge adds 5 points to the play.`,
  }[rule];
}

/** Names and explains a game's rule. It is empty for a game without challenges. */
export function challengeTerms(rule: ChallengeRule): string {
  if (rule === "VOID") return "";
  return `${t`${{ rule: ruleNames()[rule] }}: words are checked only if challenged.`} ${challengeCost(rule)}`;
}
