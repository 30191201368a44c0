import type { Game } from "../api/game.ts";
import { lazyPart } from "../ui/lazyPart.tsx";

/** A game can be played without its alerts, so a part that fails to load is left out. */
const nothing = () => null;

export const AlertSwitch = lazyPart<object>(() => import("./AlertSwitch.tsx"), nothing);
const TableAlerts = lazyPart(() => import("./TableAlerts.tsx"), nothing);

export function AlertsAtTable({ game }: { game: Game }) {
  const withOthers = game.seats.some((seat) => seat.isMine) && game.seats.some((seat) => !seat.isMine && !seat.bot);
  return withOthers && <TableAlerts game={game} />;
}
