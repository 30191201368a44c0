import { plural } from "@lingui/core/macro";

export function wordCount(count: number): string {
  return plural(count, { one: "# word", other: "# words" });
}

export function pupilCount(count: number): string {
  return plural(count, { one: "# pupil", other: "# pupils" });
}
