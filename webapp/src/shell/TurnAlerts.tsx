import { plural } from "@lingui/core/macro";
import { useEffect } from "react";
import { addressOf } from "../addresses.ts";
import { useDeviceAlerts } from "../alerts/useDeviceAlerts.ts";
import { useMyGames } from "../play/MyGames.tsx";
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

  const alert = turns > 0 && plural(turns, { one: "Your turn", other: "Your turn in # games" });

  useEffect(() => {
    document.title = [alert, page, "Parlor"].filter(Boolean).join(" · ");
    document.querySelector("link[rel=icon]")?.setAttribute("href", addressOf(alert ? "/icon-turn.svg" : "/icon.svg"));
  }, [alert, page]);

  useDeviceAlerts(games, turns, gameLabel);
  return null;
}
