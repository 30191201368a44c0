import { plural, t } from "@lingui/core/macro";
import type { NameOf } from "../../play/seats.ts";
import { listOf } from "../../wording.ts";
import { isAcceptance, isRuling } from "./challenges/log.ts";
import type { Play, Scrabble, Turn } from "./state.ts";
import { notListed } from "./unlisted.ts";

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
      return name ? t`${name} challenged, but the play stands` : t`You challenged, but the play stands`;
    case "CHALLENGE_BONUS":
      return name
        ? t`${name}’s play was challenged, but stands and gains 5 points`
        : t`Your play was challenged, but stands and gains 5 points`;
    case "TIME_PENALTY":
      return name ? t`${name} went into overtime` : t`You went into overtime`;
  }
}

/** The words for a pass that lets a play go out. */
export function acceptance(name: string | null): string {
  return name ? t`${name} accepted the last play` : t`You accepted the last play`;
}

/** Names the words for which a play was challenged off. It is empty for any other line. */
export function grounds({ badWords }: Turn): string {
  return badWords.length > 0 ? notListed(badWords) : "";
}

/** A turn as a sentence, with a play's score. */
export function narrate(turn: Turn, name: string | null): string {
  const { play, score } = turn;
  if (!play) return `${deed(turn, name)}. ${grounds(turn)}`.trim();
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

const adjustments: Turn["kind"][] = ["RACK_PENALTY", "RACK_BONUS", "TIME_PENALTY"];

/** The last thing that a player did, as opposed to the adjustments that follow the end. It is empty at first. */
export function latest(
  state: Pick<Scrabble, "turns" | "challenges" | "canChallenge" | "lastPlayWentOut">,
  nameOf: NameOf,
): string {
  const { turns } = state;
  const last = turns.findLastIndex(({ kind }, line) => !adjustments.includes(kind) && !isAcceptance(turns, line));
  // The computer moves at once after a ruling, which would otherwise never be seen.
  const told = turns.filter((turn, line) => line === last || (line === last - 1 && isRuling(turn)));
  const sentences = told.map((turn) => narrate(turn, nameOf(turn.seat)));
  if (turns.at(-1)?.kind === "CHALLENGE_LOST" && state.challenges === "DOUBLE") sentences.push(t`That cost the turn.`);
  if (state.lastPlayWentOut) {
    sentences.push(
      state.canChallenge
        ? t`That was the last tile: accept or challenge.`
        : t`That was the last tile, but it can still be challenged.`,
    );
  }
  return sentences.join(" ");
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}
