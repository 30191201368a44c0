import type { Seat, Summary } from "../api/game.ts";
import { definitionOf, titleOf } from "../games/catalog.ts";
import { listOf } from "../wording.ts";

export function seatOnTurn(game: Summary): Seat | undefined {
  return game.seats.find((seat) => seat.number === game.turn?.number);
}

/** Whether the viewer moves for several seats, so that "you" would not say who. */
export function isSharedScreen(game: Summary): boolean {
  return game.seats.filter((seat) => seat.isMine).length > 1;
}

/** Whether someone else is waiting for the viewer to move. */
export function isAwaited(game: Summary): boolean {
  return seatOnTurn(game)?.isMine === true && game.seats.some((seat) => !seat.isMine);
}

export function seatName(game: Summary, seat: Seat): string {
  if (seat.bot) {
    const rivals = game.seats.filter(({ bot }) => bot === seat.bot);
    return `Computer${rivals.length > 1 ? ` ${rivals.indexOf(seat) + 1}` : ""} (${seat.bot.toLowerCase()})`;
  }
  if (seat.isFree) return "Free seat";
  if (seat.player && !isSharedScreen(game)) return seat.player.name;
  return definitionOf(game.kind)?.sides?.[seat.number - 1] ?? `Player ${seat.number}`;
}

/** Names seats by number as the subject of a sentence, where the viewer's own is "You". */
export function namer(game: Summary): (seat: number) => string {
  return (number) => {
    const seat = game.seats[number - 1];
    if (!seat) return "";
    return seat.isMine && !isSharedScreen(game) ? "You" : seatName(game, seat);
  };
}

/** Such as "Scrabble with Ada and Grace". */
export function gameLabel(game: Summary): string {
  const title = titleOf(game.kind);
  if (isSharedScreen(game)) return `${title} at one screen`;
  const others = game.seats.filter((seat) => !seat.isMine && !seat.isFree);
  return others.length > 0 ? `${title} with ${listOf(others.map((seat) => seatName(game, seat)))}` : title;
}
