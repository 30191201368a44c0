import { t } from "@lingui/core/macro";
import type { Player, Summary } from "../api/game.ts";
import { titleOf } from "../games/catalog.ts";
import { isGuest, playerName } from "../play/players.ts";
import { isInvited, playersOf, seatName } from "../play/seats.ts";
import { duration, listOf } from "../wording.ts";

/** Whoever made the game, or if they have left it, the first who sits there. */
function hostOf(game: Summary): Player | null {
  return game.createdBy ?? game.seats.find((seat) => seat.player && !seat.isReserved)?.player ?? null;
}

/** Who asks, and for which game. */
export function offerOf(game: Summary, company = playersOf(game)): string {
  const host = hostOf(game);
  const title = titleOf(game.kind);
  if (!host) return t`You are invited to ${title}`;
  const name = playerName(host, company);
  return game.isRematch && isInvited(game)
    ? t`${name} wants a rematch at ${title}`
    : t`${name} invites you to ${title}`;
}

/** What else to know before taking a seat. */
export function termsOf(game: Summary, company = playersOf(game)): string {
  const host = hostOf(game);
  const others = game.seats
    .filter((seat) => !seat.isMine && !seat.isFree && seat.player?.id !== host?.id)
    .map((seat) => seatName(game, seat, { company }));
  return [
    isGuest(host) && t`They are playing as a guest.`,
    game.seats.length > 2 && t`It is a game for ${{ count: game.seats.length }} players.`,
    others.length > 0 && t`You would also play ${{ names: listOf(others) }}.`,
    paceOf(game),
  ]
    .filter(Boolean)
    .join(" ");
}

export function paceOf({
  turnSeconds,
  clock,
  freeFirstTurn,
}: Pick<Summary, "turnSeconds" | "clock" | "freeFirstTurn">): string {
  if (clock) {
    const { seconds, incrementSeconds, overtimeSeconds } = clock;
    return [
      t`Each player has ${{ time: duration(seconds) }} for the whole game.`,
      incrementSeconds && t`Each turn adds ${{ time: duration(incrementSeconds) }}.`,
      overtimeSeconds && t`You may go over by ${{ time: duration(overtimeSeconds) }}, at 10 points a minute.`,
      freeFirstTurn && t`Your clock starts after your first move.`,
    ]
      .filter(Boolean)
      .join(" ");
  }
  if (!turnSeconds) return t`There is no time limit.`;
  const time = duration(turnSeconds);
  return freeFirstTurn ? t`After your first move, each turn may take ${time}.` : t`Each turn may take ${time}.`;
}
