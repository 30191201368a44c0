import { t } from "@lingui/core/macro";
import { useId } from "react";
import { Link, useLocation } from "wouter";
import { gamePath } from "../addresses.ts";
import type { Player, Summary } from "../api/game.ts";
import { definitionOf } from "../games/catalog.ts";
import { Answer } from "../people/Answer.tsx";
import { offerOf, paceOf, termsOf } from "../people/invitation.ts";
import { pairingOf, StartButton } from "../table/TournamentSeat.tsx";
import { useHistoryState } from "../ui/useHistoryState.ts";

/** More would push the viewer's games off a phone's screen. */
const atFirst = 2;

interface InvitationsProps {
  games: Summary[];
  /** Everyone from whom a sender must be told apart. */
  company: Player[];
  onDeclined(gameId: string): void;
}

/**
 * The games that hold a seat for the viewer: a tournament's, then invitations and rematches. The oldest of each is first,
 * so that a new one moves no button.
 */
export default function Invitations({ games, company, onDeclined }: InvitationsProps) {
  const [all, setAll] = useHistoryState("allInvitations", false);
  const sorted = games.toSorted(
    (a, b) => Number(!a.tournamentId) - Number(!b.tournamentId) || Date.parse(a.playedAt) - Date.parse(b.playedAt),
  );
  return (
    <section className="shelf" aria-label={t`Invitations`}>
      <h2 className="unseen">{t`Invitations`}</h2>
      <ul className="invitations">
        {sorted.slice(0, all ? undefined : atFirst).map((game) => (
          <Offer key={game.id} game={game} company={company} onDeclined={() => onDeclined(game.id)} />
        ))}
      </ul>
      {games.length > atFirst && (
        <button type="button" className="button quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t`Show fewer invitations` : t`Show all ${{ count: games.length }} invitations`}
        </button>
      )}
    </section>
  );
}

function Offer({ game, company, onDeclined }: { game: Summary; company: Player[]; onDeclined(): void }) {
  const [, navigate] = useLocation();
  const titleId = useId();
  const Terms = definitionOf(game.kind)?.Terms;
  const path = gamePath(game.id);
  return (
    <li>
      <div className="card" role="group" aria-labelledby={titleId}>
        <div>
          <h3 id={titleId}>
            <Link href={path}>{game.tournamentId ? pairingOf(game, company) : offerOf(game, company)}</Link>
          </h3>
          <small>
            {game.tournamentId ? paceOf(game) : termsOf(game, company)} {Terms && <Terms gameId={game.id} />}
          </small>
        </div>
        {game.tournamentId ? (
          <StartButton gameId={game.id} onStarted={() => navigate(path)} />
        ) : (
          <Answer game={game} onAccepted={() => navigate(path)} onDeclined={onDeclined} />
        )}
      </div>
    </li>
  );
}
