import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { tournamentPath } from "../addresses.ts";
import { AlertSwitch } from "../alerts/onDemand.tsx";
import type { Game, Player, Summary } from "../api/game.ts";
import { titleOf } from "../games/catalog.ts";
import { paceOf } from "../people/invitation.ts";
import { joinGame } from "../play/seating.ts";
import { isInvited, seatName } from "../play/seats.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { listOf } from "../wording.ts";
import { standing } from "./standing.ts";

export function pairingOf(game: Summary, company?: Player[]): string {
  const name = listOf(game.seats.filter((seat) => !seat.isMine).map((seat) => seatName(game, seat, { company })));
  return t`Your tournament game of ${{ title: titleOf(game.kind) }} with ${name}`;
}

/** Takes the seat that a tournament holds for the viewer. */
export function StartButton({ gameId, onStarted }: { gameId: string; onStarted(): unknown }) {
  return (
    <ActionButton className="button primary" action={() => joinGame(gameId).then(onStarted)}>
      {t`Start your game`}
    </ActionButton>
  );
}

interface TournamentSeatProps {
  game: Game;
  tournamentId: string;
  refresh(): Promise<void>;
}

/** What a tournament's game shows its two players until both have come. */
export function TournamentSeat({ game, tournamentId, refresh }: TournamentSeatProps) {
  const held = isInvited(game);
  return (
    <section className="card">
      <h2>{held ? pairingOf(game) : standing(game)}</h2>
      <p>
        {t`This tournament game begins when you have both started it.`} {paceOf(game)}
      </p>
      {held ? <StartButton gameId={game.id} onStarted={refresh} /> : <AlertSwitch />}
      <Link href={tournamentPath(tournamentId)} className="button">
        {t`Back to the tournament`}
      </Link>
    </section>
  );
}
