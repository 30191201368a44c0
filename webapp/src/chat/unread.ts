import type { ResultOf } from "gql.tada";
import { ask, client } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { pollWhileCutOff } from "../api/poll.ts";
import { session } from "../api/session.ts";
import { createStore, useStore } from "../store.ts";
import { MessageFields } from "./message.ts";

const UnreadFields = graphql("fragment UnreadFields on UnreadChat { gameId count latest { ...MessageFields } }", [
  MessageFields,
]);
const UnreadChats = graphql("query UnreadChats { unreadChats { ...UnreadFields } }", [UnreadFields]);
const UnreadChatsUpdated = graphql("subscription UnreadChatsUpdated { unreadChatsUpdated { ...UnreadFields } }", [
  UnreadFields,
]);

type UnreadChat = ResultOf<typeof UnreadFields>;

const unread = createStore<UnreadChat[]>([]);

/** The viewer's games with unread messages, newest first. */
export function useUnreadChats(): UnreadChat[] {
  return useStore(unread);
}

export function useUnreadIn(gameId: string): UnreadChat | undefined {
  return useUnreadChats().find((chat) => chat.gameId === gameId);
}

/** Keeps the unread marks of whoever is signed in current from now on. */
export function startUnread() {
  let viewerId: string | undefined;
  let stop: (() => void) | undefined;
  session.subscribe(() => {
    if (session.get().viewer?.id === viewerId) return;
    viewerId = session.get().viewer?.id;
    stop?.();
    unread.set([]);
    stop = viewerId ? follow() : undefined;
  });
}

function follow(): () => void {
  // An answer that an event has overtaken is out of date.
  let epoch = 0;
  const updates = client.subscription(UnreadChatsUpdated, {}).subscribe(({ data }) => {
    if (!data) return;
    epoch++;
    unread.set(data.unreadChatsUpdated);
  });
  const stopPolling = pollWhileCutOff(async () => {
    const asked = epoch;
    const { unreadChats } = await ask(UnreadChats, {});
    if (epoch === asked) unread.set(unreadChats);
  });
  return () => {
    epoch++;
    updates.unsubscribe();
    stopPolling();
  };
}
