import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useTournament } from "./context.ts";
import type { Entrant } from "./tournament.ts";

/** A button that takes an entrant out, after asking. `own` words it for the entrant, and not for the organiser. */
export function Withdrawal({ entrant, own }: { entrant: Entrant; own?: boolean }) {
  const { tournament, nameOf, commands } = useTournament();
  const [asking, setAsking] = useState(false);
  const name = nameOf(entrant);

  function consequence(): string {
    if (!tournament.round || entrant.entry === "ASKING") {
      return own
        ? t`You can come back by the same link while entries are open.`
        : t`They can come back by the same link while entries are open.`;
    }
    return own
      ? t`Your results stay, and you lose any game that you have not finished. Only the organiser can bring you back.`
      : t`Their results stay, and they lose any game that they have not finished. You can bring them back for later rounds.`;
  }

  return (
    <>
      <button
        type="button"
        className="button quiet"
        aria-label={own ? undefined : t`Withdraw ${name}`}
        onClick={() => setAsking(true)}
      >
        {own && <Icon name="flag" />}
        {own
          ? t({ message: "Withdraw", context: "oneself from a tournament" })
          : t({ message: "Withdraw", context: "someone from a tournament" })}
      </button>
      {asking && (
        <Confirm
          title={own ? t`Withdraw from this tournament?` : t`Withdraw ${name}?`}
          action={t`Yes, withdraw`}
          onConfirm={() => commands.withdraw(entrant)}
          onClose={() => setAsking(false)}
        >
          <p>{consequence()}</p>
        </Confirm>
      )}
    </>
  );
}
