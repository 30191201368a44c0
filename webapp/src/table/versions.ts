import { type Game, newest } from "../api/game.ts";
import { definitionOf } from "../games/catalog.ts";

/** What is known of a game. Its two versions differ while lines of its log are missing. */
export interface Versions {
  latest: Game;
  whole: Game | undefined;
  /** How many of the last lines would make the latest version whole, or 0 if it is. */
  linesNeeded: number;
}

/** Takes in a reply or an event. A late one may be just what the latest was waiting for. */
export function advance(known: Versions | null | undefined, arrived: Game): Versions {
  const latest = newest(known?.latest, arrived);
  let whole = known?.whole;
  let linesNeeded = 0;
  for (const next of [arrived, latest]) {
    if (whole && whole.version > next.version) continue;
    const joined = definitionOf(next.kind)?.withWholeLog?.(next, whole) ?? next;
    if (typeof joined === "number") linesNeeded = joined;
    else [whole, linesNeeded] = [joined, 0];
  }
  return { latest, whole, linesNeeded };
}
