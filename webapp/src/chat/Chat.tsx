import "./chat.css";
import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { onPageClock } from "../api/clock.ts";
import type { Game } from "../api/game.ts";
import { playerName } from "../play/players.ts";
import { playersOf } from "../play/seats.ts";
import { Icon } from "../ui/Icon.tsx";
import { lazyPart } from "../ui/lazyPart.tsx";
import { chatAnchor, type Message } from "./message.ts";
import { useUnreadIn } from "./unread.ts";
import { useUnsentMessages } from "./unsent.ts";
import { useMessages } from "./useMessages.ts";

const OpenChat = lazyPart(() => import("./OpenChat.tsx"));

const glimpsedForMs = 6000;

/**
 * A table's chat. Its button sits in the masthead, so that the board keeps all its room. Only a message
 * sent after `openedAt`, the `performance.now()` at which the table was shown, is previewed.
 */
export default function Chat({ game, openedAt }: { game: Game; openedAt: number }) {
  const [open, setOpen] = useState(() => location.hash === chatAnchor);
  const company = game.seats.map(({ player }) => `${player?.id} ${player?.name}`).join();
  const conversation = useMessages(game.id, company, open);
  const unread = useUnreadIn(game.id);
  const arrived = new Set(conversation.messages.map(({ idempotencyKey }) => idempotencyKey));
  const unsent = useUnsentMessages(game.id).filter(({ key }) => !arrived.has(key));
  const news = unread && unread.latest.number > conversation.through ? unread : undefined;
  const glimpse = useGlimpse(!open && news && onPageClock(news.latest.sentAt) > openedAt ? news.latest : undefined);
  const writer = glimpse ? playerName(glimpse.sender, playersOf(game)) : "";
  const count = open ? 0 : (unread?.count ?? 0);
  const slot = document.getElementById("masthead-slot");

  useEffect(() => {
    if (location.hash === chatAnchor) history.replaceState(history.state, "", location.pathname + location.search);
  }, []);

  const button = (
    <button
      type="button"
      className="button quiet chat-button"
      aria-label={labelOf(count, unsent.length)}
      aria-haspopup="dialog"
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    >
      <Icon name="chat" />
      <span className="chat-word">{t`Chat`}</span>
      {(count > 0 || (unsent.length > 0 && !open)) && (
        <span className="badge strong">{count > 99 ? "99+" : count || <Icon name="clock" />}</span>
      )}
      {glimpse && (
        <span className="glimpse" aria-hidden="true">
          <bdi className="clipped">{writer}</bdi>
          <bdi className="clipped">{glimpse.text}</bdi>
        </span>
      )}
    </button>
  );
  return (
    <>
      {slot && createPortal(button, slot)}
      <p className="unseen" role="status" aria-label={t`New messages`}>
        {glimpse && t`${writer} wrote: ${{ text: glimpse.text }}`}
      </p>
      {open && (
        <OpenChat
          game={game}
          conversation={conversation}
          unsent={unsent}
          hasUnread={unread !== undefined}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function labelOf(unread: number, unsent: number): string {
  if (unread > 0) return plural(unread, { one: "Chat, # new message", other: "Chat, # new messages" });
  if (unsent > 0)
    return plural(unsent, { one: "Chat, # message not sent yet", other: "Chat, # messages not sent yet" });
  return t`Chat`;
}

/** The newest unread message, for a few seconds after it has come. */
function useGlimpse(latest: Message | undefined): Message | undefined {
  const [shownThrough, setShownThrough] = useState(0);
  const number = latest?.number ?? 0;
  useEffect(() => {
    const timer = setTimeout(() => setShownThrough((shown) => Math.max(shown, number)), glimpsedForMs);
    return () => clearTimeout(timer);
  }, [number]);
  return number > shownThrough ? latest : undefined;
}
