import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Player } from "../api/game.ts";
import type { GameDefinition, Settings } from "../games/definition.ts";
import { chosenRules, RulesAndTime } from "../games/RulesAndTime.tsx";
import { type Invitee, Invitees, idsOf, isByLink } from "../people/Invitees.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";

interface NewGameDialogProps {
  definition: GameDefinition;
  /** Who is invited to begin with. */
  friend?: Player;
  onStart(settings: Settings): Promise<void>;
  onClose(): void;
}

export default function NewGameDialog({ definition, friend, onStart, onClose }: NewGameDialogProps) {
  const [settings, setSettings] = useState(definition.optionsStart ?? definition.starts[0].settings);
  const [listed, setListed] = useState(false);
  const [chosen, setChosen] = useState<Invitee[]>([{ player: friend }]);
  const invitees = settings.opponents?.filter((opponent) => opponent === "HUMAN").map((_, i) => chosen[i] ?? {}) ?? [];
  const hasFreeSeat = invitees.some(isByLink);
  const seats = (settings.opponents?.length ?? 0) + 1;

  const start = async () =>
    onStart({
      ...settings,
      ...(await chosenRules(definition.kind, seats)),
      invite: await idsOf(invitees),
      visibility: listed && hasFreeSeat ? "PUBLIC" : "UNLISTED",
    });

  return (
    <Dialog title={t`New game of ${{ title: definition.title() }}`} onClose={onClose}>
      <Form action={t`Start game`} onSubmit={start}>
        <definition.Options settings={settings} onChange={setSettings} />
        {invitees.length > 0 && <Invitees invitees={invitees} onChange={setChosen} />}
        <RulesAndTime kind={definition.kind} seats={seats} />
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
