import { plural, t } from "@lingui/core/macro";
import { playerName } from "../play/players.ts";
import { listOf } from "../wording.ts";
import type { Bout, Entrant, Round, Tournament } from "./tournament.ts";

export type NameOf = (entrant: Pick<Entrant, "number">) => string;

/** Names each entrant and latecomer so that no two are mistaken for each other. */
export function namer({ standings, latecomers }: Pick<Tournament, "standings" | "latecomers">): NameOf {
  const entrants = [...standings.map(({ entrant }) => entrant), ...latecomers];
  const company = entrants.map(({ player }) => player);
  const names = new Map(entrants.map(({ number, player }) => [number, playerName(player, company)]));
  return ({ number }) => names.get(number) ?? "";
}

export function pairingNames(): Record<Tournament["pairing"], string> {
  return { ROUND_ROBIN: t`Round robin`, SWISS: t`Swiss` };
}

export function roundName(number: number, planned?: number | null): string {
  return planned ? t`Round ${number} of ${planned}` : t`Round ${number}`;
}

type Progress = Pick<Tournament, "status" | "roundsStarted"> & Partial<Pick<Tournament, "roundsPlanned">>;

export function stageOf({ status, roundsStarted, roundsPlanned }: Progress): string {
  if (status === "IN_PROGRESS") return roundName(roundsStarted, roundsPlanned);
  return status === "WAITING" ? t`Open for entries` : t({ message: "Finished", context: "tournament" });
}

export function playerCount(count: number): string {
  return plural(count, { one: "# player", other: "# players" });
}

/** A half is written as in a chess club: "2½". */
export function pointsOf(points: number): string {
  return points % 1 ? `${Math.floor(points) || ""}½` : String(points);
}

export function signed(spread: number): string {
  return spread < 0 ? `−${-spread}` : spread > 0 ? `+${spread}` : "0";
}

export function winnersOf({ standings }: Pick<Tournament, "standings">, nameOf: NameOf): string {
  const winners = standings.filter(({ rank, points }) => rank === 1 && points > 0);
  if (winners.length === 0) return t`The tournament ended with no winner`;
  const names = listOf(winners.map(({ entrant }) => nameOf(entrant)));
  return winners.length === 1 ? t`${names} won the tournament` : t`${names} share first place`;
}

export function byeOf({ standings }: Tournament, { bye }: Round, nameOf: NameOf): string | undefined {
  const entrant = standings.find(({ entrant }) => entrant.player.id === bye?.id)?.entrant;
  return entrant && t`${{ name: nameOf(entrant) }} has a bye, for a point.`;
}

export function stateOf({ status, outcome, isAwarded }: Bout): string {
  if (status === "WAITING") return t`Not started`;
  if (status === "IN_PROGRESS") return t`In progress`;
  if (outcome === "VOID") return t`Does not count`;
  return isAwarded ? t`Awarded` : t({ message: "Played", context: "a tournament’s game" });
}

/** Why the next round cannot start yet. */
export function holdUp({ round }: Pick<Tournament, "round">, nameOf: NameOf): string {
  const open = round?.bouts.filter(({ outcome }) => !outcome) ?? [];
  if (open.length === 0) return t`A round needs at least two players.`;
  const awaited = open.flatMap(({ sides }) => sides.filter(({ isAwaited }) => isAwaited));
  const games = plural(
    { count: open.length },
    {
      one: "# game of this round has no result yet.",
      other: "# games of this round have no result yet.",
    },
  );
  // The pairings show a longer list better.
  if (awaited.length === 0 || awaited.length > 3) return games;
  return `${games} ${t`Waiting for ${{ names: listOf(awaited.map(({ entrant }) => nameOf(entrant))) }}`}.`;
}
