import { t } from "@lingui/core/macro";
import type { Player, Seat, Summary } from "../api/game.ts";
import { bareName, givenName, numberedPlayer, playerName } from "./players.ts";

export function seatOnTurn(game: Summary): Seat | undefined {
  return game.seats.find((seat) => seat.number === game.turn?.number);
}

/** Whether the viewer moves for several seats, so that "you" would not say who. */
export function isSharedScreen(game: Summary): boolean {
  return game.seats.filter((seat) => seat.isMine).length > 1;
}

export function hasNamedSeats(game: Summary): boolean {
  return game.seats.some((seat) => seat.name);
}

/** Whether someone else is waiting for the viewer to move. */
export function isAwaited(game: Summary): boolean {
  return seatOnTurn(game)?.isMine === true && game.seats.some((seat) => !seat.isMine);
}

/** Whether a seat is held for the viewer, who has yet to answer. */
export function isInvited(game: Summary): boolean {
  return game.seats.some((seat) => seat.isMine && seat.isReserved);
}

/** Whether a seat is free because its invitation or rematch was turned down. */
export function isDeclined(game: Summary): boolean {
  return game.seats.some((seat) => seat.declinedBy);
}

export function playersOf(game: Summary): Player[] {
  return game.seats.flatMap(({ player, declinedBy }) => player ?? declinedBy ?? []);
}

interface Naming {
  /** Names the seats at one screen, in a game that has them, such as X and O. */
  sides?: string[];
  /** Everyone from whom a player must be told apart. By default, those in the same game. */
  company?: Player[];
}

export function seatName(game: Summary, seat: Seat, { sides, company = playersOf(game) }: Naming = {}): string {
  if (seat.bot) return t`${{ computer: computerName(game, seat) }} (${{ level: levelName(seat.bot) }})`;
  if (seat.isFree) return t`Free seat`;
  if (seat.player && hasNamedSeats(game)) {
    // Where a guest was merged into their opponent, only the guest's seat has a name.
    const nameOf = ({ name, player }: Seat) => name ?? (player ? bareName(player) : "");
    return givenName(nameOf(seat), seat.number, game.seats.filter(({ number }) => number !== seat.number).map(nameOf));
  }
  if (seat.player && !isSharedScreen(game)) return playerName(seat.player, company);
  return sides?.[seat.number - 1] ?? numberedPlayer(seat.number);
}

/** Computers of one level are numbered. */
export function computerName(game: Summary, seat: Seat): string {
  const rivals = game.seats.filter(({ bot }) => bot === seat.bot);
  return rivals.length > 1 ? t`Computer ${{ number: rivals.indexOf(seat) + 1 }}` : t`Computer`;
}

export function levelName(level: NonNullable<Seat["bot"]>): string {
  return { BEGINNER: t`beginner`, EASY: t`easy`, MEDIUM: t`medium`, HARD: t`hard` }[level];
}

/** Names a seat by its number, as the subject of a sentence. Null is the viewer, who needs a sentence with "you". */
export type NameOf = (seat: number) => string | null;

export function namer(game: Summary, sides?: string[]): NameOf {
  return (number) => {
    const seat = game.seats[number - 1];
    if (!seat) return numberedPlayer(number);
    return seat.isMine && !isSharedScreen(game) ? null : seatName(game, seat, { sides });
  };
}
