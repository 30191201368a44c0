import { plural, t } from "@lingui/core/macro";
import type { Summary } from "../api/game.ts";
import { isAwaited } from "../play/seats.ts";
import { ShowMore } from "../ui/ShowMore.tsx";
import { useHistoryState } from "../ui/useHistoryState.ts";
import { GameList } from "./GameList.tsx";
import { byUrgency } from "./urgency.ts";

/** More would push the ways to start a game off a phone's screen. */
const atFirst = 3;

export function firstInSight(games: Summary[]): Summary[] {
  return games.toSorted(byUrgency).slice(0, atFirst);
}

export function YourGames({ games }: { games: Summary[] }) {
  const [all, setAll] = useHistoryState("allGames", false);
  const sorted = games.toSorted(byUrgency);
  const rest = sorted.slice(atFirst);
  const awaited = rest.filter(isAwaited).length;
  const count = rest.length;
  const label = awaited > 0 ? plural(count, { other: `Show # more (your turn in ${awaited})` }) : undefined;

  return (
    <section className="shelf" aria-label={t`Your games`}>
      <h2>{t`Your games`}</h2>
      <GameList games={sorted} limit={all ? undefined : atFirst} />
      <ShowMore count={count} all={all} onChange={setAll} label={label} />
    </section>
  );
}
