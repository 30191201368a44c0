import { t } from "@lingui/core/macro";
import { memo, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { useServerNow } from "../api/clock.ts";
import { explain } from "../api/errors.ts";
import type { Game } from "../api/game.ts";
import { useViewer } from "../api/session.ts";
import { language } from "../language.ts";
import { playerName } from "../play/players.ts";
import { playersOf } from "../play/seats.ts";
import { useStore } from "../store.ts";
import { Icon } from "../ui/Icon.tsx";
import { Loading } from "../ui/Notice.tsx";
import { dateOf } from "../wording.ts";
import type { Message } from "./message.ts";
import type { Unsent } from "./unsent.ts";
import { type Conversation, markRead } from "./useMessages.ts";

const tickMs = 60_000;
/** Messages from one sender this close together share a heading. */
const oneBreathMs = 5 * 60_000;
const nearEndPx = 40;

interface TranscriptProps {
  game: Game;
  conversation: Conversation;
  unsent: Unsent[];
  hasUnread: boolean;
  onEdit(refused: Unsent): void;
}

export function Transcript({ game, conversation, unsent, hasUnread, onEdit }: TranscriptProps) {
  const { messages, through, loaded, error } = conversation;
  const viewerId = useViewer()?.id;
  const today = new Date(useServerNow(tickMs)).toDateString();
  // It is laid out from the bottom, so its end is at 0 and stays in sight as it grows or shrinks.
  const scroller = useRef<HTMLElement>(null);
  const [atEnd, setAtEnd] = useState(true);
  const inSight = useSyncExternalStore(watchSight, () => !document.hidden);

  useEffect(() => {
    // A scroll is reported only at the next frame, and a message may come before that.
    const stillAtEnd = atEnd && isAtEnd(scroller.current);
    if (hasUnread && stillAtEnd && inSight && through > 0) markRead(game.id, through);
  }, [game.id, through, hasUnread, atEnd, inSight]);

  const justWritten = unsent.at(-1)?.key;
  useEffect(() => {
    if (justWritten) scroller.current?.scrollTo(0, 0);
  }, [justWritten]);

  return (
    <>
      <section
        ref={scroller}
        className="transcript"
        aria-label={t`Messages`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget }) => setAtEnd(isAtEnd(currentTarget))}
      >
        <div>
          {!loaded && !error && <Loading />}
          {loaded && messages.length + unsent.length === 0 && (
            <p className="chat-note">{t`Say hello. Only the players at this table can read it.`}</p>
          )}
          {/* A log that is new on the page is not read out, which spares a screen reader the history. */}
          <div role="log" key={String(loaded)}>
            {messages.map((message, index) => (
              <Line
                key={message.number}
                message={message}
                game={game}
                isMine={message.sender.id === viewerId}
                follows={follows(message, messages[index - 1])}
                today={today}
              />
            ))}
          </div>
          {unsent.map((waiting) => (
            <div key={waiting.key} className="line" data-mine="true" data-unsent="true">
              <p dir="auto">{waiting.text}</p>
              {waiting.refusal ? (
                <div className="refused">
                  <span role="alert">{t`This wasn’t sent. ${{ reason: waiting.refusal }}`}</span>
                  <button
                    type="button"
                    className="button"
                    onClick={({ currentTarget }) => {
                      currentTarget.closest("dialog")?.querySelector("textarea")?.focus();
                      onEdit(waiting);
                    }}
                  >
                    {t`Edit`}
                  </button>
                </div>
              ) : (
                <small>
                  <Icon name="clock" /> {t`Not sent yet`}
                </small>
              )}
            </div>
          ))}
          {error !== undefined && (
            <p className="refusal" role="alert">
              {explain(error)}
            </p>
          )}
        </div>
      </section>
      {hasUnread && !atEnd && (
        <button
          type="button"
          className="button primary to-newest"
          onClick={() => {
            scroller.current?.focus();
            scroller.current?.scrollTo(0, 0);
          }}
        >
          {t`Show new messages`}
        </button>
      )}
    </>
  );
}

interface LineProps {
  message: Message;
  game: Game;
  isMine: boolean;
  follows: boolean;
  today: string;
}

/** In `memo`, or each key typed into the chat would draw every message again. */
const Line = memo(function Line({ message: { sender, seat, text, sentAt }, game, isMine, follows, today }: LineProps) {
  useStore(language);
  const when = new Date(sentAt);
  return (
    <div className="line" data-mine={isMine} data-seat={seat}>
      <small className={follows ? "unseen" : "byline"}>
        <bdi className="clipped">{isMine ? t`You` : playerName(sender, playersOf(game))}</bdi>{" "}
        {!follows && (
          <time dateTime={sentAt}>
            {dateOf(when, { dateStyle: when.toDateString() === today ? undefined : "medium", timeStyle: "short" })}
          </time>
        )}
      </small>
      <p dir="auto">{text}</p>
    </div>
  );
});

function follows(message: Message, before: Message | undefined): boolean {
  return (
    before?.sender.id === message.sender.id && Date.parse(message.sentAt) - Date.parse(before.sentAt) < oneBreathMs
  );
}

function isAtEnd(scroller: HTMLElement | null): boolean {
  return scroller !== null && scroller.scrollTop > -nearEndPx;
}

function watchSight(onChange: () => void) {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}
