import { type ComponentType, lazy, Suspense } from "react";
import type { Game } from "../api/game.ts";

/** A game can be played without its alerts, so a part that fails to load is left out. */
function optional<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Part = lazy<ComponentType<Props>>(() => load().catch(() => ({ default: () => null })));
  return (props: Props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}

export const AlertSwitch = optional<object>(() => import("./AlertSwitch.tsx"));
const TableAlerts = optional(() => import("./TableAlerts.tsx"));

export function AlertsAtTable({ game }: { game: Game }) {
  const withOthers = game.seats.some((seat) => seat.isMine) && game.seats.some((seat) => !seat.isMine && !seat.bot);
  return withOthers && <TableAlerts game={game} />;
}
