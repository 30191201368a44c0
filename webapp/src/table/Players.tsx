import type { Game, Seat } from "../api/game.ts";
import type { GameDefinition } from "../games/definition.ts";
import { isSharedScreen, seatName } from "../play/seats.ts";
import { Icon } from "../ui/Icon.tsx";

export function Players({ game, definition: { sides, scoreUnit } }: { game: Game; definition: GameDefinition }) {
  return (
    <ol className="players" aria-label="Players" data-seats={game.seats.length}>
      {game.seats.map((seat) => {
        const name = seatName(game, seat, sides);
        const note = noteOn(game, seat);
        return (
          <li
            key={seat.number}
            aria-current={seat.number === game.turn?.number}
            data-empty={seat.isFree || seat.isReserved}
          >
            <span className="avatar" data-seat={seat.number} aria-hidden={!sides}>
              {sides?.[seat.number - 1] ?? (seat.bot ? <Icon name="computer" /> : seat.isFree ? "?" : [...name][0])}
            </span>
            <span className="player">
              <bdi className="clipped">{seat.bot ? name.replace(/ \(.*/, "") : name}</bdi>
              {note && <small className="clipped">{note}</small>}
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

function noteOn(game: Game, seat: Seat): string {
  const notes = [
    seat.isMine && !isSharedScreen(game) && "you",
    seat.bot?.toLowerCase(),
    seat.isReserved && "invited",
    seat.result === "WON" && "winner",
    seat.result === "LOST" && game.status === "IN_PROGRESS" && "out",
  ];
  return notes.filter(Boolean).join(" · ");
}
