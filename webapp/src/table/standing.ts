import type { Game, Player, Summary } from "../api/game.ts";
import { definitionOf, titleOf } from "../games/catalog.ts";
import { playerName } from "../play/players.ts";
import { hasNamedSeats, isSharedScreen, namer, playersOf, seatName, seatOnTurn } from "../play/seats.ts";
import { count, listOf } from "../wording.ts";

/** Such as "Scrabble with Ada and Grace". */
export function gameLabel(game: Summary, company?: Player[]): string {
  const title = titleOf(game.kind);
  if (isSharedScreen(game)) {
    const names = listOf(game.seats.map((seat) => seatName(game, seat)));
    return hasNamedSeats(game) ? `${title} at one screen with ${names}` : `${title} at one screen`;
  }
  const others = game.seats.filter((seat) => !seat.isMine && !seat.isFree);
  return others.length > 0 ? `${title} with ${listOf(others.map((seat) => seatName(game, seat, { company })))}` : title;
}

/** Where a game stands, in a few words: whom it waits for, whose turn it is, or who won. */
export function standing(game: Summary): string {
  if (game.status === "WAITING") return waitingFor(game);
  if (game.status === "FINISHED") return verdict(game);
  const seat = seatOnTurn(game);
  if (!seat) return "In progress";
  if (seat.isMine && !isSharedScreen(game)) return "Your turn";
  return seat.bot ? "Computer’s turn" : `${seatName(game, seat, { sides: sidesOf(game) })}’s turn`;
}

function waitingFor(game: Summary): string {
  const reserved = game.seats.filter((seat) => seat.isReserved);
  if (reserved.some((seat) => seat.isMine)) return game.isRematch ? "Rematch offered" : "You are invited";
  const declined = game.seats.flatMap(({ declinedBy }) => (declinedBy ? playerName(declinedBy, playersOf(game)) : []));
  if (declined.length > 0) {
    return game.isRematch ? `${listOf(declined)} declined the rematch` : `${listOf(declined)} declined the invitation`;
  }
  if (reserved.length > 0) return `Waiting for ${listOf(reserved.map((seat) => seatName(game, seat)))}`;
  return `Waiting for ${count(game.seats.filter((seat) => seat.isFree).length, "player")}`;
}

function verdict(game: Summary): string {
  const nameOf = namer(game, sidesOf(game));
  const winner = game.seats.find((seat) => seat.result === "WON");
  if (winner) return `${nameOf(winner.number)} won`;
  return game.seats.some((seat) => seat.result === "DRAWN") ? "It’s a draw" : `${nameOf(1)} lost`;
}

/** Why a finished game ended. */
export function reason(game: Game): string {
  const nameOf = namer(game, sidesOf(game));
  if (game.endReason === "COMPLETED") return definitionOf(game.kind)?.ending(game, nameOf) ?? "";
  const [loser, ...others] = game.seats.filter((seat) => seat.result === "LOST");
  const who = loser && others.length === 0 ? nameOf(loser.number) : "The last opponent";
  return `${who} ${game.endReason === "TIMED_OUT" ? "ran out of time" : "resigned"}.`;
}

function sidesOf(game: Summary): string[] | undefined {
  return definitionOf(game.kind)?.sides;
}
