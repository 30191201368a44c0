import type { Summary } from "../api/game.ts";
import { isAwaited } from "../play/seats.ts";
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
  const more = awaited > 0 ? `Show ${rest.length} more (your turn in ${awaited})` : `Show ${rest.length} more`;

  return (
    <section className="shelf" aria-label="Your games">
      <h2>Your games</h2>
      <GameList games={sorted} limit={all ? undefined : atFirst} />
      {rest.length > 0 && (
        <button type="button" className="button quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Show fewer" : more}
        </button>
      )}
    </section>
  );
}
