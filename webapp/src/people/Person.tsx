import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import type { Player } from "../api/game.ts";
import { titleOf } from "../games/catalog.ts";
import { initialOf } from "../names.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { BlockButton } from "./blocking.tsx";
import type { Acquaintance } from "./usePeople.ts";

type Results = Acquaintance["record"];

interface PersonProps {
  player: Player;
  /** From `playerName`. */
  name: string;
  record: Results;
  /** The buttons that invite them. */
  children: ReactNode;
}

/** Someone to play, with the viewer's results against them. Their name opens the results by game, and Block. */
export function Person({ player, name, record, children }: PersonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <li className="person">
      <button type="button" className="person-summary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="avatar" aria-hidden="true">
          {initialOf(name)}
        </span>
        <span>
          <b>{name}</b> <small>{inWords(record)}</small>
        </span>
        <Icon name="forward" />
      </button>
      {children}
      {open && (
        <Dialog title={t`You and ${name}`} onClose={close}>
          <p>{player.isGuest ? t`They play as a guest, under a name of their choosing.` : t`They have an account.`}</p>
          <dl className="record">
            {record.map((results) => (
              <div key={results.kind}>
                <dt>{titleOf(results.kind)}</dt>
                <dd>{inWords([results])}</dd>
              </div>
            ))}
          </dl>
          <BlockButton id={player.id} name={name} onBlocked={close} />
        </Dialog>
      )}
    </li>
  );
}

function inWords(record: Results): string {
  const total = (result: "won" | "lost" | "drawn") => record.reduce((sum, results) => sum + results[result], 0);
  const [won, lost, drawn] = [total("won"), total("lost"), total("drawn")];
  if (drawn > 0) return t`You won ${won}, lost ${lost} and drew ${drawn}.`;
  return won + lost > 0 ? t`You won ${won} and lost ${lost}.` : t`No finished games yet.`;
}
