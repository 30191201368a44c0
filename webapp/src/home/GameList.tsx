import { Link } from "wouter";
import { gamePath } from "../addresses.ts";
import { serverNow } from "../api/clock.ts";
import type { Summary } from "../api/game.ts";
import { definitionOf } from "../games/catalog.ts";
import { seatOnTurn } from "../play/seats.ts";
import { gameLabel, standing } from "../table/standing.ts";
import { Icon } from "../ui/Icon.tsx";
import { duration, timeAgo } from "../wording.ts";

export function GameList({ games }: { games: Summary[] }) {
  return (
    <ul className="game-list">
      {games.map((game) => {
        const definition = definitionOf(game.kind);
        return (
          <li key={game.id}>
            <Link href={gamePath(game.id)} data-cloth={definition?.cloth}>
              <span className="emblem cloth" aria-hidden="true">
                <span className="tile">{definition?.emblem ?? "?"}</span>
              </span>
              <span className="game-summary">
                <b className="clipped">{gameLabel(game)}</b>
                <small>
                  <span className={seatOnTurn(game)?.isMine ? "badge strong" : "badge"}>{standing(game)}</span>{" "}
                  {particulars(game).join(" · ")}
                </small>
              </span>
              <Icon name="forward" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function particulars(game: Summary): string[] {
  const mineFirst = game.seats.toSorted((a, b) => Number(b.isMine) - Number(a.isMine));
  const scores = mineFirst.flatMap(({ score }) => score ?? []);
  return [
    game.status !== "WAITING" && scores.length > 1 ? scores.join(" to ") : "",
    game.status !== "FINISHED" && game.turnSeconds ? `${duration(game.turnSeconds)} a turn` : "",
    timeAgo(serverNow() - Date.parse(game.updatedAt)),
  ].filter(Boolean);
}
