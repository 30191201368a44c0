import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { tournamentPath } from "../addresses.ts";
import type { Game } from "../api/game.ts";
import { leaveGame } from "../play/seating.ts";
import { isDeclined } from "../play/seats.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { lazyPart } from "../ui/lazyPart.tsx";
import { useAction } from "../ui/useAction.ts";
import { DeleteGame } from "./DeleteGame.tsx";
import { useTournamentId } from "./useTournamentId.ts";

const Resignation = lazyPart(() => import("./Resignation.tsx"));
const Sharing = lazyPart(() => import("./Sharing.tsx"));

export function GameActions({ game, refresh }: { game: Game; refresh(): Promise<void> }) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState<"resign" | "leave" | "share">();
  const { run } = useAction();
  const close = () => setAsking(undefined);
  const gameId = game.id;
  const tournamentId = useTournamentId(game);
  const playing = game.seats.some((seat) => seat.isMine && !seat.isReserved && !seat.result);
  const alone = !game.seats.some((seat) => seat.player && !seat.isMine && !seat.isReserved);

  async function depart(request: Promise<unknown>) {
    await request;
    navigate("/", { replace: true });
  }

  return (
    <div className="game-actions">
      {tournamentId && game.status === "IN_PROGRESS" && (
        <Link href={tournamentPath(tournamentId)} className="button quiet">
          <Icon name="trophy" />
          {t`Tournament`}
        </Link>
      )}
      {!game.tournamentId && game.status !== "WAITING" && (
        <button type="button" className="button quiet" onClick={() => setAsking("share")}>
          <Icon name="share" />
          {t`Share`}
        </button>
      )}
      {playing && game.status === "IN_PROGRESS" && (
        <button type="button" className="button quiet" onClick={() => setAsking("resign")}>
          <Icon name="flag" />
          {t`Resign`}
        </button>
      )}
      {playing && game.status === "WAITING" && !tournamentId && !(alone && game.canDelete) && (
        <button
          type="button"
          className="button quiet"
          onClick={() => (alone ? setAsking("leave") : run(() => depart(leaveGame(gameId))))}
        >
          <Icon name="recall" />
          {t`Leave game`}
        </button>
      )}
      {!isDeclined(game) && <DeleteGame game={game} />}

      {asking === "share" && <Sharing game={game} onClose={close} />}
      {asking === "resign" && <Resignation game={game} refresh={refresh} onClose={close} />}
      {asking === "leave" && (
        <Confirm
          title={t`Leave and delete this game?`}
          action={t`Leave and delete`}
          onConfirm={() => depart(leaveGame(gameId))}
          onClose={close}
        >
          <p>{t`Nobody else has taken a seat, so the game goes with you and its link stops working.`}</p>
        </Confirm>
      )}
    </div>
  );
}
