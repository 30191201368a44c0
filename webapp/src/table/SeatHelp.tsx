import { t } from "@lingui/core/macro";
import { useId, useState } from "react";
import { Link } from "wouter";
import { entrancePath, gamePath } from "../addresses.ts";
import type { Player } from "../api/game.ts";
import { distinct, playerName } from "../play/players.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";

interface SeatHelpProps {
  gameId: string;
  seated: Player[];
  onClose(): void;
}

export default function SeatHelp({ gameId, seated, onClose }: SeatHelpProps) {
  const players = distinct(seated);
  const [chosenId, setChosenId] = useState(players.length === 1 ? players[0]?.id : "");
  const chosen = players.find(({ id }) => id === chosenId);
  const selectId = useId();

  return (
    <Dialog title={t`Get your seat back`} onClose={onClose}>
      <p>{t`If you were playing here, your seat is still yours. This browser just doesn’t know that it’s you.`}</p>
      <p>
        {t`Sign in if you have an account. If another device still knows you, tap your name there and choose “Use on another device”.`}
      </p>
      <Link href={entrancePath("/sign-in", gamePath(gameId))} className="button primary">
        {t`Sign in, or paste a link`}
      </Link>
      <p>{t`Failing that, whoever runs this Parlor can make you a link that signs you in.`}</p>
      {players.length > 1 && (
        <div className="field">
          <label htmlFor={selectId}>{t`Which player are you?`}</label>
          <select id={selectId} value={chosenId} onChange={(event) => setChosenId(event.target.value)}>
            <option value="">{t`Choose your name`}</option>
            {players.map((player) => (
              <option key={player.id} value={player.id}>
                {playerName(player, players)}
              </option>
            ))}
          </select>
        </div>
      )}
      {chosen && (
        <CopyField
          label={t`Ask them to run this command`}
          value={`parlor users link ${chosen.id}`}
          action={t`Copy command`}
        />
      )}
    </Dialog>
  );
}
