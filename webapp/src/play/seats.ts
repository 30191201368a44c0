import type { Seat, Summary } from "../api/game.ts";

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

/** `sides` names the seats at one screen, in a game that has them, such as X and O. */
export function seatName(game: Summary, seat: Seat, sides?: string[]): string {
  if (seat.bot) {
    const rivals = game.seats.filter(({ bot }) => bot === seat.bot);
    return `Computer${rivals.length > 1 ? ` ${rivals.indexOf(seat) + 1}` : ""} (${seat.bot.toLowerCase()})`;
  }
  if (seat.isFree) return "Free seat";
  if (seat.player && !isSharedScreen(game)) return seat.player.name;
  return sides?.[seat.number - 1] ?? `Player ${seat.number}`;
}

/** Names seats by number as the subject of a sentence, where the viewer's own is "You". */
export function namer(game: Summary, sides?: string[]): (seat: number) => string {
  return (number) => {
    const seat = game.seats[number - 1];
    if (!seat) return "";
    return seat.isMine && !isSharedScreen(game) ? "You" : seatName(game, seat, sides);
  };
}
