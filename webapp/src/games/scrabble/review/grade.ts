import { unlistedWords } from "../unlisted.ts";
import type { Line } from "./record.ts";

/** Less than this is shown as 0.0. */
export const negligible = 0.05;
/** Equity is an estimate, so to lose less than this is no mistake. */
export const forgivable = 3;

/** A play with a word outside the list may outscore every good one, so it is "unlisted" and never praised. */
type Grade = "best" | "good" | "weak" | "unlisted" | "unjudged";

export function gradeOf(line: Line): Grade {
  if (!line.played) return "unjudged";
  if (line.equityLost >= forgivable) return "weak";
  if (unlistedWords(line.turn.play).length > 0) return "unlisted";
  return line.equityLost < negligible ? "best" : "good";
}

export function isPraised(grade: Grade): boolean {
  return grade === "best" || grade === "good";
}
