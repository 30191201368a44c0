import { plural, t } from "@lingui/core/macro";
import { listOf } from "../../wording.ts";
import type { Play, Turn } from "./state.ts";

export function wordsOf(play: Play): string {
  return listOf(play.words.map(({ text }) => text));
}

/** What a line of the log records. A null `name` is the viewer. `spell` writes out leftover tiles. */
export function deed(turn: Turn, name: string | null, spell = (tiles: string) => tiles): string {
  const words = turn.play ? wordsOf(turn.play) : "";
  const tiles = spell(turn.leftover ?? "");
  const count = turn.kind === "EXCHANGE" ? (turn.exchanged ?? 0) : (turn.leftover ?? "").length;
  switch (turn.kind) {
    case "PLAY":
      if (!turn.play?.bonus) return name ? t`${name} played ${words}` : t`You played ${words}`;
      return name ? t`${name} played ${words}, using all seven tiles` : t`You played ${words}, using all seven tiles`;
    case "EXCHANGE":
      return name
        ? t`${name} exchanged ${plural(count, { one: "# tile", other: "# tiles" })}`
        : t`You exchanged ${plural(count, { one: "# tile", other: "# tiles" })}`;
    case "PASS":
      return name ? t`${name} skipped a turn` : t`You skipped a turn`;
    case "RESIGN":
      return name ? t`${name} resigned` : t`You resigned`;
    case "TIMEOUT":
      return name ? t`${name} ran out of time` : t`You ran out of time`;
    case "RACK_PENALTY":
      if (!tiles) return name ? t`${name} had no tiles left over` : t`You had no tiles left over`;
      return name
        ? t`${name} had ${plural(count, { one: "# tile", other: "# tiles" })} left over (${tiles})`
        : t`You had ${plural(count, { one: "# tile", other: "# tiles" })} left over (${tiles})`;
    case "RACK_BONUS":
      return name
        ? t`${name} went out, and scored the leftover tiles (${tiles})`
        : t`You went out, and scored the leftover tiles (${tiles})`;
    case "WITHDRAWN":
      return name ? t`${name} had a play challenged off` : t`Your play was challenged off`;
    case "CHALLENGE_LOST":
      return name ? t`${name} challenged a good play` : t`You challenged a good play`;
    case "CHALLENGE_BONUS":
      return name ? t`${name} had a good play challenged` : t`Your good play was challenged`;
    case "TIME_PENALTY":
      return name ? t`${name} went into overtime` : t`You went into overtime`;
  }
}

/** A turn as a sentence, with a play's score. */
export function narrate(turn: Turn, name: string | null): string {
  const { play, score } = turn;
  if (!play) return `${deed(turn, name)}.`;
  const words = wordsOf(play);
  if (play.bonus > 0) {
    return name
      ? t`${name} played ${words}, using all seven tiles for ${score} points.`
      : t`You played ${words}, using all seven tiles for ${score} points.`;
  }
  return name
    ? t`${name} played ${words} for ${plural(score, { one: "# point", other: "# points" })}.`
    : t`You played ${words} for ${plural(score, { one: "# point", other: "# points" })}.`;
}

/** The last thing that a player did, as opposed to the adjustments that follow the end. */
export function lastDeed(turns: Turn[]): Turn | undefined {
  return turns.findLast(({ kind }) => kind !== "RACK_PENALTY" && kind !== "RACK_BONUS" && kind !== "TIME_PENALTY");
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
