import { plural, t } from "@lingui/core/macro";
import type { Game, Player, Summary } from "../api/game.ts";
import { definitionOf, titleOf } from "../games/catalog.ts";
import { playerName } from "../play/players.ts";
import { hasNamedSeats, isInvited, isSharedScreen, namer, playersOf, seatName, seatOnTurn } from "../play/seats.ts";
import { listOf } from "../wording.ts";

/** Such as "Scrabble with Ada and Grace". */
export function gameLabel(game: Summary, company?: Player[]): string {
  const title = titleOf(game.kind);
  if (isSharedScreen(game)) {
    const names = listOf(game.seats.map((seat) => seatName(game, seat)));
    return hasNamedSeats(game) ? t`${title} at one screen with ${names}` : t`${title} at one screen`;
  }
  const others = game.seats.filter((seat) => !seat.isMine && !seat.isFree);
  const names = listOf(others.map((seat) => seatName(game, seat, { company })));
  return others.length > 0 ? t`${title} with ${names}` : title;
}

/** Where a game stands, in a few words: whom it waits for, whose turn it is, or who won. */
export function standing(game: Summary): string {
  if (game.status === "WAITING") return waitingFor(game);
  if (game.status === "FINISHED") return verdict(game);
  const seat = seatOnTurn(game);
  if (!seat) return t`In progress`;
  if (seat.isMine && !isSharedScreen(game)) return t`Your turn`;
  return seat.bot ? t`Computer’s turn` : t`${{ name: seatName(game, seat, { sides: sidesOf(game) }) }}’s turn`;
}

function waitingFor(game: Summary): string {
  const reserved = game.seats.filter((seat) => seat.isReserved);
  if (isInvited(game)) {
    if (game.tournamentId) return t`Ready to start`;
    return game.isRematch ? t`Rematch offered` : t`You are invited`;
  }
  const declined = game.seats.flatMap(({ declinedBy }) => (declinedBy ? playerName(declinedBy, playersOf(game)) : []));
  if (declined.length > 0) {
    const [names, count] = [listOf(declined), declined.length];
    return game.isRematch
      ? plural(count, { other: `${names} declined the rematch` })
      : plural(count, { other: `${names} declined the invitation` });
  }
  if (reserved.length > 0) return t`Waiting for ${{ names: listOf(reserved.map((seat) => seatName(game, seat))) }}`;
  const free = game.seats.filter((seat) => seat.isFree).length;
  return plural(free, { one: "Waiting for # player", other: "Waiting for # players" });
}

function verdict(game: Summary): string {
  const winner = game.seats.find((seat) => seat.result === "WON");
  const name = namer(game, sidesOf(game))(winner?.number ?? 1);
  if (winner) return name ? t`${name} won` : t`You won`;
  if (game.seats.some((seat) => seat.result === "DRAWN")) return t`It’s a draw`;
  return name ? t`${name} lost` : t`You lost`;
}

/** Why a finished game ended. */
export function reason(game: Game): string {
  const nameOf = namer(game, sidesOf(game));
  if (game.endReason === "COMPLETED") return definitionOf(game.kind)?.ending(game, nameOf) ?? "";
  const [loser, ...others] = game.seats.filter((seat) => seat.result === "LOST");
  const late = game.endReason === "TIMED_OUT";
  if (!loser || others.length > 0) return late ? t`The last opponent ran out of time.` : t`The last opponent resigned.`;
  const name = nameOf(loser.number);
  if (late) return name ? t`${name} ran out of time.` : t`You ran out of time.`;
  return name ? t`${name} resigned.` : t`You resigned.`;
}

function sidesOf(game: Summary): string[] | undefined {
  return definitionOf(game.kind)?.sides;
}
