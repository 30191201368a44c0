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
  if (!host) return `You are invited to ${title}`;
  const name = playerName(host, company);
  return game.isRematch && isInvited(game) ? `${name} wants a rematch at ${title}` : `${name} invites you to ${title}`;
}

/** What else to know before taking a seat. */
export function termsOf(game: Summary, company = playersOf(game)): string {
  const host = hostOf(game);
  const others = game.seats
    .filter((seat) => !seat.isMine && !seat.isFree && seat.player?.id !== host?.id)
    .map((seat) => seatName(game, seat, { company }));
  return [
    isGuest(host) && "They are playing as a guest.",
    game.seats.length > 2 && `It is a game for ${game.seats.length} players.`,
    others.length > 0 && `You would also play ${listOf(others)}.`,
    paceOf(game),
  ]
    .filter(Boolean)
    .join(" ");
}

export function paceOf({ turnSeconds, freeFirstTurn }: Summary): string {
  if (!turnSeconds) return "There is no time limit.";
  return freeFirstTurn
    ? `After your first move, each turn may take ${duration(turnSeconds)}.`
    : `Each turn may take ${duration(turnSeconds)}.`;
}
