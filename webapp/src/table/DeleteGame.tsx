import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useLocation } from "wouter";
import type { Game } from "../api/game.ts";
import { deleteGame } from "../play/seating.ts";
import { isSharedScreen } from "../play/seats.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";

const erasures = () => ({
  WON: t`The win will be erased from your record.`,
  LOST: t`The loss will be erased from your record.`,
  DRAWN: t`The draw will be erased from your record.`,
});

export function DeleteGame({ game }: { game: Game }) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const result = isSharedScreen(game) ? null : game.seats.find((seat) => seat.isMine && seat.player)?.result;
  if (!game.canDelete) return null;

  async function remove() {
    await deleteGame(game.id);
    navigate("/", { replace: true });
  }

  return (
    <>
      <button type="button" className="button quiet" onClick={() => setAsking(true)}>
        <Icon name="close" />
        {t`Delete game`}
      </button>
      {asking && (
        <Confirm title={t`Delete this game?`} action={t`Delete`} onConfirm={remove} onClose={() => setAsking(false)}>
          <p>{t`Its link will stop working. This can’t be undone.`}</p>
          {result && <p>{erasures()[result]}</p>}
        </Confirm>
      )}
    </>
  );
}
