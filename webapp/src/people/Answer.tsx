import { t } from "@lingui/core/macro";
import type { Summary } from "../api/game.ts";
import { playerName } from "../play/players.ts";
import { joinGame, leaveGame } from "../play/seating.ts";
import { playersOf } from "../play/seats.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { toast } from "../ui/Toast.tsx";
import { BlockButton } from "./blocking.tsx";

interface AnswerProps {
  game: Summary;
  onAccepted(): unknown;
  /** Blocking the sender declines too. */
  onDeclined(): void;
}

/** The ways to answer an invitation or a rematch. */
export function Answer({ game, onAccepted, onDeclined }: AnswerProps) {
  const { id, createdBy, isRematch } = game;

  function declined() {
    toast(isRematch ? t`You declined the rematch.` : t`You declined the invitation.`);
    onDeclined();
  }

  return (
    <div className="buttons">
      <ActionButton className="button primary" action={() => joinGame(id).then(onAccepted)}>
        {t`Accept`}
      </ActionButton>
      <DeclineButton gameId={id} onDeclined={declined} />
      {createdBy && (
        <BlockButton id={createdBy.id} name={playerName(createdBy, playersOf(game))} onBlocked={onDeclined} />
      )}
    </div>
  );
}

export function DeclineButton({ gameId, onDeclined }: { gameId: string; onDeclined(): unknown }) {
  return (
    <ActionButton className="button" action={() => leaveGame(gameId).then(onDeclined)}>
      {t`Decline`}
    </ActionButton>
  );
}
