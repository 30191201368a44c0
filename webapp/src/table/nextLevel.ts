import type { Seat, Summary } from "../api/game.ts";

export type BotLevel = NonNullable<Seat["bot"]>;

const levels: BotLevel[] = ["BEGINNER", "EASY", "MEDIUM", "HARD"];
const runLength = 3;

/** The level that the viewer played alone against, and how that ended. */
export function duelOf({ seats }: Summary) {
  const [mine, ...others] = seats.toSorted((a, b) => Number(b.isMine) - Number(a.isMine));
  const level = others[0]?.bot;
  return mine?.isMine && level && others.every(({ bot }) => bot === level) ? { level, result: mine.result } : undefined;
}

/** The level to suggest if this game is the latest of a run of wins or of losses. `latest` is newest first. */
export function nextLevel(game: Summary, latest: Summary[]): { level: BotLevel; up: boolean } | undefined {
  const duel = duelOf(game);
  const run = latest.filter(duelOf).slice(0, runLength);
  if (!duel || duel.result === "DRAWN" || run.length < runLength || run[0]?.id !== game.id) return undefined;
  if (run.map(duelOf).some((each) => each?.level !== duel.level || each.result !== duel.result)) return undefined;
  const up = duel.result === "WON";
  const level = levels[levels.indexOf(duel.level) + (up ? 1 : -1)];
  return level && { level, up };
}
