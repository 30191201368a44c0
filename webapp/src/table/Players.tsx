import { t } from "@lingui/core/macro";
import type { Game, Seat } from "../api/game.ts";
import type { GameDefinition } from "../games/definition.ts";
import { initialOf } from "../names.ts";
import { bareName, guestTag, isGuest } from "../play/players.ts";
import { computerName, hasNamedSeats, isSharedScreen, levelName, playersOf, seatName } from "../play/seats.ts";
import { Icon } from "../ui/Icon.tsx";
import { lazyPart } from "../ui/lazyPart.tsx";

const SeatClock = lazyPart(() => import("../play/SeatClock.tsx"));

export function Players({ game, definition, cutOff }: { game: Game; definition: GameDefinition; cutOff: boolean }) {
  const { sides, scoreUnit } = definition;
  const dropouts = definition.dropouts?.(game) ?? [];
  const clocked = game.clock && game.status !== "WAITING";
  return (
    <ol className="players" aria-label={t`Players`} data-seats={game.seats.length}>
      {game.seats.map((seat) => {
        const name = shortName(game, seat, sides);
        const note = noteOn(game, seat, dropouts.includes(seat.number));
        return (
          <li
            key={seat.number}
            aria-current={seat.number === game.turn?.number}
            data-empty={seat.isFree || seat.isReserved}
          >
            <span className="avatar" data-seat={seat.number} aria-hidden={!sides}>
              {sides?.[seat.number - 1] ?? (seat.bot ? <Icon name="computer" /> : seat.isFree ? "?" : initialOf(name))}
            </span>
            <span className="player">
              <span className="clipped">
                <bdi>{name}</bdi>
              </span>
              {note && <small>{note}</small>}
            </span>
            {seat.result === "WON" && <Icon name="trophy" />}
            {seat.score !== null && game.status !== "WAITING" && (
              <b className="score">
                {seat.score}
                {scoreUnit && <small> {scoreUnit(seat.score)}</small>}
              </b>
            )}
            {clocked && (definition.takesTurns?.(seat) ?? true) && (
              <SeatClock game={game} seat={seat} name={name} cutOff={cutOff} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** What a sentence adds to a name in brackets is in the note here. */
function shortName(game: Game, seat: Seat, sides?: string[]): string {
  if (seat.name) return seat.name;
  if (seat.bot) return computerName(game, seat);
  return seat.player && (!isSharedScreen(game) || hasNamedSeats(game))
    ? bareName(seat.player)
    : seatName(game, seat, { sides });
}

function noteOn(game: Game, seat: Seat, droppedOut: boolean): string {
  const tag = seat.player && guestTag(seat.player, playersOf(game));
  const notes = [
    seat.isMine && !isSharedScreen(game) && t`you`,
    !seat.isMine && isGuest(seat.player) && (tag ? t`guest ${tag}` : t`guest`),
    seat.bot && levelName(seat.bot),
    seat.isReserved && (game.tournamentId ? t({ message: "awaited", context: "beside a name" }) : t`invited`),
    seat.result === "WON" && t`winner`,
    droppedOut && game.seats.length > 2 && t`out`,
  ];
  return notes.filter(Boolean).join(" · ");
}
