import { useEffect, useRef } from "react";
import { addressOf } from "../addresses.ts";
import { useMyGames } from "../play/MyGames.tsx";
import { notifyOfTurn } from "../play/notifications.tsx";
import { isAwaited } from "../play/seats.ts";
import { useUnsent } from "../play/useMoves.ts";
import { useStore } from "../store.ts";
import { gameLabel } from "../table/standing.ts";
import { pageTitle } from "../ui/pageTitle.ts";

/** Says "your turn" in the tab's title and icon, and by notification when the page is out of sight. */
export function TurnAlerts() {
  const games = useMyGames();
  const page = useStore(pageTitle);
  const unsentIn = useUnsent();
  const turns = games?.filter((game) => isAwaited(game) && unsentIn(game).length === 0).length ?? 0;

  useEffect(() => {
    const alert = turns > 1 ? `Your turn in ${turns} games` : turns === 1 && "Your turn";
    document.title = [alert, page, "Parlor"].filter(Boolean).join(" · ");
    document.querySelector("link[rel=icon]")?.setAttribute("href", addressOf(alert ? "/icon-turn.svg" : "/icon.svg"));
  }, [turns, page]);

  const awaitedBefore = useRef<Set<string>>(undefined);
  useEffect(() => {
    const awaited = games?.filter(isAwaited);
    for (const game of awaited ?? []) {
      const isNews = awaitedBefore.current?.has(game.id) === false;
      if (isNews && !document.hasFocus()) notifyOfTurn(game.id, gameLabel(game));
    }
    awaitedBefore.current = awaited && new Set(awaited.map(({ id }) => id));
  }, [games]);

  return null;
}
