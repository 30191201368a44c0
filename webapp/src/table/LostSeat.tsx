import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Game } from "../api/game.ts";
import { useViewer } from "../api/session.ts";
import { isDeleted } from "../play/players.ts";
import { lazyPart } from "../ui/lazyPart.tsx";

const SeatHelp = lazyPart(() => import("./SeatHelp.tsx"));

/**
 * Offers an onlooker the way back to a seat. A player who has lost their cookie looks like any visitor
 * who is not signed in, so those get one line above a running game, and everyone else a button below it.
 */
export function LostSeat({ game, place }: { game: Game; place: "above" | "below" }) {
  const [open, setOpen] = useState(false);
  const likely = !useViewer() && game.status === "IN_PROGRESS";
  const players = game.seats.flatMap(({ player, isReserved }) =>
    player && !isReserved && !isDeleted(player) ? player : [],
  );
  if (players.length === 0 || game.seats.some(({ isMine }) => isMine) || likely !== (place === "above")) return null;
  return (
    <div className="game-actions">
      <button type="button" className="button quiet" onClick={() => setOpen(true)}>
        <u>{t`Your game? Get your seat back`}</u>
      </button>
      {open && <SeatHelp gameId={game.id} seated={players} onClose={() => setOpen(false)} />}
    </div>
  );
}
