import { count, listOf } from "../../wording.ts";
import type { Play, Turn } from "./state.ts";

export function wordsOf(play: Play): string {
  return listOf(play.words.map(({ text }) => text));
}

/** What a line of the log records, to follow the name of whoever did it. */
export function deed({ kind, play, exchanged, leftover }: Turn): string {
  switch (kind) {
    case "PLAY":
      return play ? `played ${wordsOf(play)}${play.bonus > 0 ? ", using all seven tiles" : ""}` : "played";
    case "EXCHANGE":
      return `exchanged ${count(exchanged ?? 0, "tile")}`;
    case "PASS":
      return "skipped a turn";
    case "RESIGN":
      return "resigned";
    case "TIMEOUT":
      return "ran out of time";
    case "RACK_PENALTY":
      return leftover ? `had ${count(leftover.length, "tile")} left over (${leftover})` : "had no tiles left over";
    case "RACK_BONUS":
      return `went out, and scored the leftover tiles (${leftover})`;
  }
}

export function narrate(turn: Turn, name: string): string {
  return `${name} ${deed(turn)}${turn.play ? ` for ${count(turn.score, "point")}` : ""}.`;
}

/** The last thing that a player did, as opposed to the adjustments that follow the end. */
export function lastDeed(turns: Turn[]): Turn | undefined {
  return turns.findLast(({ kind }) => kind !== "RACK_PENALTY" && kind !== "RACK_BONUS");
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
