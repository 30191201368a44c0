import { t } from "@lingui/core/macro";
import { useState } from "react";
import { ask } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { definitionOf } from "../games/catalog.ts";
import { paceOf } from "../people/invitation.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { useTournament } from "./context.ts";
import { JoinLink } from "./JoinLink.tsx";
import { Withdrawal } from "./Withdrawal.tsx";

const Csv = graphql("query TournamentCsv($id: ID!) { tournament(id: $id) { csv } }");

/** The foot of a tournament's page, with its rules and what is seldom needed. */
export function Extras() {
  const { id, title, status, settings, myEntrant } = useTournament().tournament;
  const [sharing, setSharing] = useState(false);
  const Terms = definitionOf(settings.kind)?.Terms;

  async function download() {
    const { tournament } = await insist(() => ask(Csv, { id }));
    if (tournament) saveFile(`${title}.csv`, tournament.csv, "text/csv");
  }

  return (
    <div className="tournament-extras">
      <div className="game-actions">
        {status !== "WAITING" && (
          <>
            <button type="button" className="button quiet" onClick={() => setSharing(true)}>
              <Icon name="qrCode" />
              {t`Link and QR code`}
            </button>
            <ActionButton className="button quiet" action={download}>
              <Icon name="download" />
              {t`Download CSV`}
            </ActionButton>
          </>
        )}
        {myEntrant && myEntrant.entry !== "WITHDRAWN" && status !== "FINISHED" && (
          <Withdrawal entrant={myEntrant} own />
        )}
      </div>
      <small>
        {paceOf(settings)} {Terms && <Terms tournamentId={id} />}
      </small>
      {sharing && (
        <Dialog title={t`Link and QR code`} onClose={() => setSharing(false)}>
          <JoinLink />
        </Dialog>
      )}
    </div>
  );
}
