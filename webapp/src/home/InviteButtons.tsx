import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Player } from "../api/game.ts";
import { catalog } from "../games/catalog.ts";
import { type GameDefinition, startForTwo } from "../games/definition.ts";
import { useAction } from "../ui/useAction.ts";
import { useNewGame } from "./useNewGame.tsx";

interface InviteProps {
  friend: Player;
  /** From `playerName`. */
  name: string;
}

/** A button for each game, which invites one friend to it. */
export function InviteButtons(props: InviteProps) {
  const [refusal, setRefusal] = useState("");
  return (
    <div className="form">
      <div className="buttons invite-buttons">
        {catalog.map((definition) => (
          <InviteButton key={definition.kind} definition={definition} onRefusal={setRefusal} {...props} />
        ))}
      </div>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}

function InviteButton({
  definition,
  friend,
  name,
  onRefusal,
}: InviteProps & { definition: GameDefinition; onRefusal(reason: string): void }) {
  const { start, choose, dialog } = useNewGame(definition, friend);
  const { run, busy } = useAction(onRefusal);
  const forTwo = startForTwo(definition);

  function invite() {
    onRefusal("");
    // A game with no such start needs more from its host, as Hangman needs a phrase.
    if (forTwo) run(() => start({ ...forTwo.settings, invite: [friend.id] }));
    else choose();
  }

  return (
    <>
      <button
        type="button"
        className="button"
        aria-label={t`Invite ${name} to ${{ title: definition.title() }}`}
        aria-busy={busy}
        onClick={invite}
      >
        {definition.title()}
      </button>
      {dialog}
    </>
  );
}
