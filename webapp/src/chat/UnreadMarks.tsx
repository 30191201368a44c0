import "./unread.css";
import { plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import { gamePath } from "../addresses.ts";
import { useMyGames } from "../play/MyGames.tsx";
import { playerName } from "../play/players.ts";
import { playersOf } from "../play/seats.ts";
import { Icon } from "../ui/Icon.tsx";
import { chatAnchor } from "./message.ts";
import { useUnreadChats, useUnreadIn } from "./unread.ts";

/** Reading these makes room for the next. More would push the games off a phone's screen. */
const mostListed = 3;

/** Says in a row of a list that its game has unread messages. */
export function UnreadMark({ gameId }: { gameId: string }) {
  const count = useUnreadIn(gameId)?.count;
  if (!count) return null;
  return (
    <span className="badge strong unread-mark">
      <Icon name="chat" />
      <span aria-hidden="true">{count > 99 ? "99+" : count}</span>
      <span className="unseen">{plural(count, { one: "# new message", other: "# new messages" })}</span>
    </span>
  );
}

/** The unread messages of games whose own rows are out of sight, such as a word after the last move. */
export function NewMessages({ inSight }: { inSight: { id: string }[] }) {
  const chats = useUnreadChats().filter(({ gameId }) => !inSight.some(({ id }) => id === gameId));
  const games = useMyGames() ?? [];
  if (chats.length === 0) return null;
  const company = [...games.flatMap(playersOf), ...chats.map(({ latest }) => latest.sender)];
  return (
    <section className="shelf" aria-label={t`New messages`}>
      <h2>{t`New messages`}</h2>
      <ul className="game-list new-messages">
        {chats.slice(0, mostListed).map(({ gameId, latest }) => (
          <li key={gameId}>
            <Link href={gamePath(gameId) + chatAnchor}>
              <span className="game-summary">
                <b className="clipped">{playerName(latest.sender, company)}</b>
                <small className="clipped">
                  <bdi>{latest.text}</bdi>
                </small>
              </span>
              <UnreadMark gameId={gameId} />
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
