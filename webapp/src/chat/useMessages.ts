import { useEffect, useState } from "react";
import { ask, client, send } from "../api/client.ts";
import { hasCode } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { pollWhileCutOff } from "../api/poll.ts";
import { pause, persist } from "../api/retry.ts";
import { session } from "../api/session.ts";
import { connection } from "../api/socket.ts";
import { useStore } from "../store.ts";
import { type Message, MessageFields } from "./message.ts";
import { lastSent } from "./unsent.ts";

const pageSize = 100;

const Messages = graphql(
  `query Messages($gameId: ID!, $after: Int!, $first: Int!) {
    messages(gameId: $gameId, after: $after, first: $first) { ...MessageFields }
  }`,
  [MessageFields],
);
const MessageSent = graphql(
  "subscription MessageSent($gameId: ID!, $after: Int!) { messageSent(gameId: $gameId, after: $after) { ...MessageFields } }",
  [MessageFields],
);
const MarkRead = graphql(
  "mutation MarkRead($gameId: ID!, $through: Int!) { markMessagesRead(gameId: $gameId, through: $through) }",
);

export interface Conversation {
  messages: Message[];
  /** None is missing up to this number. The viewer's own may be known before those ahead of them. */
  through: number;
  /** False until the earlier messages have been read from the server. */
  loaded: boolean;
  error?: unknown;
}

/**
 * A game's messages, kept current while they are `wanted`. They are read afresh when `company`
 * changes, since whoever leaves takes theirs along.
 */
export function useMessages(gameId: string, company: string, wanted: boolean): Conversation {
  const [conversation, setConversation] = useState<Conversation>({ messages: [], through: 0, loaded: false });
  const { recoveries } = useStore(connection);
  // biome-ignore lint/correctness/useExhaustiveDependencies: no event tells of a message that has gone
  useEffect(
    () => (wanted ? followMessages(gameId, setConversation) : undefined),
    [gameId, company, wanted, recoveries],
  );
  return conversation;
}

export function followMessages(
  gameId: string,
  update: (change: (shown: Conversation) => Conversation) => void,
): () => void {
  const known = new Map<number, Message>();
  const stops: (() => void)[] = [];
  let through = 0;
  let loaded = false;
  let active = true;

  function take(arrived: Message[], inOrder = true) {
    for (const message of arrived) known.set(message.number, message);
    if (inOrder) through = Math.max(through, arrived.at(-1)?.number ?? 0);
    if (!active) return;
    // What was shown before stays until all of it has been read again.
    const fresh = loaded && { messages: inSequence(known.values()), through, loaded };
    update((shown) => fresh || { ...shown, messages: inSequence([...shown.messages, ...(inOrder ? [] : arrived)]) });
  }

  async function catchUp() {
    for (let more = true; more && active; ) {
      const { messages } = await ask(Messages, { gameId, after: through, first: pageSize });
      more = messages.length === pageSize;
      loaded ||= !more;
      take(messages);
    }
  }

  async function start(failures = 0) {
    try {
      await persist(catchUp, () => active);
    } catch (error) {
      if (!active) return;
      update((shown) => ({ ...shown, error }));
      if (hasCode(error, "RATE_LIMITED", "INTERNAL")) pause(failures).then(() => start(failures + 1));
      return;
    }
    if (!active) return;
    const events = client.subscription(MessageSent, { gameId, after: through });
    stops.push(events.subscribe(({ data }) => data && take([data.messageSent])).unsubscribe);
    stops.push(pollWhileCutOff(catchUp, { justAsked: true }));
  }

  stops.push(
    lastSent.subscribe(() => {
      const sent = lastSent.get();
      if (sent?.gameId === gameId) take([sent.message], false);
    }),
  );
  start();
  return () => {
    active = false;
    for (const stop of stops) stop();
  };
}

function inSequence(messages: Iterable<Message>): Message[] {
  const byNumber = new Map([...messages].map((message) => [message.number, message]));
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}

/** Tells the viewer's other devices how far they have read. If it cannot, the messages just stay unread. */
export function markRead(gameId: string, through: number) {
  const readerId = session.get().viewer?.id;
  persist(
    async () => session.get().viewer?.id === readerId && send(MarkRead, { gameId, through }),
    (failures) => failures < 20,
  ).catch(() => {});
}
