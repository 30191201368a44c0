import { t } from "@lingui/core/macro";
import { equityText } from "../analysis/notation.ts";
import { gradeOf, isPraised } from "./grade.ts";
import type { Line } from "./record.ts";

export function GradeBadge({ line }: { line: Line }) {
  const grade = gradeOf(line);
  const text = {
    best: t`Best move`,
    good: t`Good move`,
    weak: t`${{ equity: equityText(line.equityLost) }} equity lost`,
    unlisted: undefined,
    unjudged: t`Not judged`,
  }[grade];
  return text && <span className={isPraised(grade) ? "badge praise" : "badge"}>{text}</span>;
}
