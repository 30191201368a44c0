import type { Game, Seat } from "../api/game.ts";
import type { GameDefinition } from "../games/definition.ts";
import { initialOf } from "../names.ts";
import { guestTag, isGuest } from "../play/players.ts";
import { isSharedScreen, playersOf, seatName } from "../play/seats.ts";
import { Icon } from "../ui/Icon.tsx";

export function Players({ game, definition }: { game: Game; definition: GameDefinition }) {
  const { sides, scoreUnit } = definition;
  const dropouts = definition.dropouts?.(game) ?? [];
  return (
    <ol className="players" aria-label="Players" data-seats={game.seats.length}>
      {game.seats.map((seat) => {
        // What a sentence adds to a name in brackets is in the note here.
        const name =
          seat.name ??
          ((!isSharedScreen(game) && seat.player?.name) || seatName(game, seat, { sides }).replace(/ \(.*/, ""));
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
                {scoreUnit && <small> {scoreUnit[seat.score === 1 ? 0 : 1]}</small>}
              </b>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function noteOn(game: Game, seat: Seat, droppedOut: boolean): string {
  const tag = seat.player && guestTag(seat.player, playersOf(game));
  const notes = [
    seat.isMine && !isSharedScreen(game) && "you",
    !seat.isMine && isGuest(seat.player) && (tag ? `guest ${tag}` : "guest"),
    seat.bot?.toLowerCase(),
    seat.isReserved && "invited",
    seat.result === "WON" && "winner",
    droppedOut && game.seats.length > 2 && "out",
  ];
  return notes.filter(Boolean).join(" · ");
}
