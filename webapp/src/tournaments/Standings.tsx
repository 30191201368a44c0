import { t } from "@lingui/core/macro";
import { isDeleted } from "../play/players.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { useTournament } from "./context.ts";
import type { Entrant, Standing } from "./tournament.ts";
import { Withdrawal } from "./Withdrawal.tsx";
import { pointsOf, signed } from "./wording.ts";

interface StandingsProps {
  rows: Standing[];
  /** Adds the organiser's buttons. */
  editing?: boolean;
}

export function Standings({ rows, editing }: StandingsProps) {
  const { tournament, nameOf } = useTournament();
  // A game that keeps no score never has a spread.
  const hasSpread = tournament.standings.some(({ spread }) => spread !== 0);
  return (
    <table className="standings">
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t({ message: "Place", context: "in the standings" })}</span>
          </th>
          <th scope="col">{t`Player`}</th>
          <th scope="col" className="tally">
            <abbr title={t`Won, drawn, lost`}>{t`W–D–L`}</abbr>
          </th>
          <th scope="col">{t`Points`}</th>
          {hasSpread && <th scope="col">{t`Spread`}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entrant, rank, won, drawn, lost, points, spread }) => (
          <tr key={entrant.number} aria-current={entrant.number === tournament.myEntrant?.number || undefined}>
            <td>{rank}</td>
            <th scope="row">
              {nameOf(entrant)}{" "}
              {entrant.entry === "WITHDRAWN" && <small>{t({ message: "withdrawn", context: "beside a name" })}</small>}
              {editing && tournament.status !== "FINISHED" && <EntryChange entrant={entrant} />}
            </th>
            <td className="tally">{[won, drawn, lost].join("–")}</td>
            <td className="points">{pointsOf(points)}</td>
            {hasSpread && <td>{signed(spread)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Who has joined, before there are results. */
export function EntrantList({ rows, editing }: StandingsProps) {
  const { nameOf } = useTournament();
  if (rows.length === 0) return <p className="empty">{t`Names appear here as people join.`}</p>;
  return (
    <ul className="entrant-list">
      {rows.map(({ entrant }) => (
        <li key={entrant.number}>
          <b>{nameOf(entrant)}</b>
          {editing && <Withdrawal entrant={entrant} />}
        </li>
      ))}
    </ul>
  );
}

function EntryChange({ entrant }: { entrant: Entrant }) {
  const { nameOf, commands } = useTournament();
  if (entrant.entry !== "WITHDRAWN") return <Withdrawal entrant={entrant} />;
  return (
    !isDeleted(entrant.player) && (
      <ActionButton
        className="button quiet"
        aria-label={t`Bring back ${{ name: nameOf(entrant) }}`}
        action={() => commands.admit(entrant)}
      >
        {t`Bring back`}
      </ActionButton>
    )
  );
}
