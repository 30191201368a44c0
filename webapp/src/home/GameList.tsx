import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { gamePath } from "../addresses.ts";
import { useServerNow } from "../api/clock.ts";
import type { Summary } from "../api/game.ts";
import { UnreadMark } from "../chat/UnreadMarks.tsx";
import { definitionOf } from "../games/catalog.ts";
import { distinct } from "../play/players.ts";
import { isSharedScreen, playersOf, seatOnTurn } from "../play/seats.ts";
import { useUnsent } from "../play/useMoves.ts";
import { gameLabel, standing } from "../table/standing.ts";
import { Icon } from "../ui/Icon.tsx";
import { duration, timeAgo } from "../wording.ts";
import { languageName } from "../words/wordLists.ts";

const tickMs = 20_000;

/** `language` is that of the game's words, for someone who has yet to choose the game. */
type Listed = Summary & { language?: string | undefined };

export function GameList({ games, limit }: { games: Listed[]; limit?: number }) {
  const now = useServerNow(tickMs);
  const unsentIn = useUnsent();
  const company = distinct(games.flatMap(playersOf));
  return (
    <ul className="game-list">
      {games.slice(0, limit).map((game) => {
        const definition = definitionOf(game.kind);
        return (
          <li key={game.id}>
            <Link href={gamePath(game.id)} data-cloth={definition?.cloth}>
              <span className="emblem cloth" aria-hidden="true">
                <span className="tile">{definition?.emblem ?? "?"}</span>
              </span>
              <span className="game-summary">
                <b>{gameLabel(game, company)}</b>
                <small>
                  <span className={seatOnTurn(game)?.isMine ? "badge strong" : "badge"}>
                    {unsentIn(game).length > 0 ? t`Move not sent yet` : standing(game)}
                  </span>{" "}
                  {particulars(game, now).join(" · ")}
                </small>
              </span>
              <UnreadMark gameId={game.id} />
              <Icon name="forward" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function particulars(game: Listed, now: number): string[] {
  return [
    game.tournamentId ? t`Tournament` : "",
    game.language ? languageName(game.language) : "",
    game.status === "WAITING" ? "" : scoreLine(game),
    game.status === "FINISHED" ? "" : pace(game),
    timeAgo(now - Date.parse(game.playedAt)),
  ].filter(Boolean);
}

function pace({ clock, turnSeconds }: Summary): string {
  if (clock) return t`${{ time: duration(clock.seconds) }} a player`;
  return turnSeconds ? t`${{ time: duration(turnSeconds) }} a turn` : "";
}

/** The viewer's score comes first. Among three or four, a row of numbers would not say whose is which. */
function scoreLine(game: Summary): string {
  const scores = game.seats.toSorted((a, b) => Number(b.isMine) - Number(a.isMine)).flatMap(({ score }) => score ?? []);
  const [first = 0, second = 0] = scores;
  if (scores.length <= 2) return scores.length === 2 ? t`${first} to ${second}` : "";
  return isSharedScreen(game) ? t`best score ${{ score: Math.max(...scores) }}` : t`your score ${{ score: first }}`;
}
