import { t } from "@lingui/core/macro";
import { useId, useState } from "react";
import type { Player } from "../api/game.ts";
import type { GameDefinition, Settings } from "../games/definition.ts";
import { type Invitee, Invitees, idsOf, isByLink } from "../people/Invitees.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { duration } from "../wording.ts";

const turnLimits = [60, 120, 300, 900, 3600, 86_400, 259_200, 604_800];

interface NewGameDialogProps {
  definition: GameDefinition;
  /** Who is invited to begin with. */
  friend?: Player;
  onStart(settings: Settings): Promise<void>;
  onClose(): void;
}

export default function NewGameDialog({ definition, friend, onStart, onClose }: NewGameDialogProps) {
  const [settings, setSettings] = useState(definition.optionsStart ?? definition.starts[0].settings);
  const [turnSeconds, setTurnSeconds] = useState(0);
  const [listed, setListed] = useState(false);
  const limitId = useId();
  const [chosen, setChosen] = useState<Invitee[]>([{ player: friend }]);
  const invitees = settings.opponents?.filter((opponent) => opponent === "HUMAN").map((_, i) => chosen[i] ?? {}) ?? [];
  const hasFreeSeat = invitees.some(isByLink);

  const start = async () =>
    onStart({
      ...settings,
      invite: await idsOf(invitees),
      turnSeconds: turnSeconds || null,
      visibility: listed && hasFreeSeat ? "PUBLIC" : "UNLISTED",
    });

  return (
    <Dialog title={t`New game of ${{ title: definition.title() }}`} onClose={onClose}>
      <Form action={t`Start game`} onSubmit={start}>
        <definition.Options settings={settings} onChange={setSettings} />
        {invitees.length > 0 && <Invitees invitees={invitees} onChange={setChosen} />}
        <div className="field">
          <label htmlFor={limitId}>{t`Time for each turn`}</label>
          <select id={limitId} value={turnSeconds} onChange={(event) => setTurnSeconds(Number(event.target.value))}>
            <option value={0}>{t`No limit`}</option>
            {turnLimits.map((seconds) => (
              <option key={seconds} value={seconds}>
                {duration(seconds)}
              </option>
            ))}
          </select>
          {turnSeconds > 0 && (
            <small>
              {t`Whoever runs out of time loses.`} {invitees.length > 0 && t`Nobody’s first move is timed.`}
            </small>
          )}
        </div>
        {hasFreeSeat && (
          <label className="check">
            <input type="checkbox" checked={listed} onChange={(event) => setListed(event.target.checked)} />
            {t`List it under open games for anyone`}
          </label>
        )}
      </Form>
    </Dialog>
  );
}
