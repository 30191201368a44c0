import { send } from "../api/client.ts";
import { explain, hasCode, isTransient } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { newIdempotencyKey, pause } from "../api/retry.ts";
import { recheck, session } from "../api/session.ts";
import { createRecords, createStore, useStore } from "../store.ts";
import { toast } from "../ui/Toast.tsx";
import { type Message, MessageFields } from "./message.ts";

const SendMessage = graphql(
  `mutation SendMessage($gameId: ID!, $text: String!, $key: String!) {
    sendMessage(gameId: $gameId, text: $text, idempotencyKey: $key) { ...MessageFields }
  }`,
  [MessageFields],
);

/** A message that the server has not stored. */
export interface Unsent {
  key: string;
  gameId: string;
  playerId: string | undefined;
  text: string;
  /** By the device's clock, but always later than the messages ahead of it. */
  writtenAt: number;
  /** Why it will not be sent as it is. */
  refusal?: string;
}

/** How long a message waits for a player who has signed out of this browser. */
const keptForMs = 30 * 86_400_000;

const records = createRecords<Unsent>("message");
/** The latest message to be stored. It is set before that message stops being unsent. */
export const lastSent = createStore<{ gameId: string; message: Message } | undefined>(undefined);

/** Keeps a message until the server has stored it, whatever becomes of the page. */
export function postMessage(gameId: string, text: string) {
  const key = newIdempotencyKey();
  const writtenAt = Math.max(Date.now(), ...records.get().map((unsent) => unsent.writtenAt + 1));
  records.put(key, { key, gameId, playerId: session.get().viewer?.id, text, writtenAt });
}

export function discardMessage({ key }: Unsent) {
  records.remove(key);
}

export function useUnsentMessages(gameId: string): Unsent[] {
  return viewers(useStore(records)).filter((unsent) => unsent.gameId === gameId);
}

function isViewers({ playerId }: Unsent): boolean {
  return playerId === session.get().viewer?.id;
}

function viewers(all: Unsent[]): Unsent[] {
  return all.filter(isViewers).sort((a, b) => a.writtenAt - b.writtenAt);
}

/** Sends the viewer's messages from now on, one at a time. Every tab does: a message's key makes it count once. */
export function startSendingMessages() {
  const next = () => viewers(records.get()).find(({ refusal }) => !refusal);
  let sending = false;
  async function sendAll() {
    if (sending) return;
    sending = true;
    for (let failures = 0, unsent = next(); unsent; unsent = next()) {
      if (await settle(unsent)) failures = 0;
      else await pause(failures++);
    }
    sending = false;
  }

  for (const unsent of records.get()) if (Date.now() - unsent.writtenAt > keptForMs) discardMessage(unsent);
  records.subscribe(sendAll);
  session.subscribe(sendAll);
}

/** Tries once, and says whether the server has given its last word. */
async function settle(unsent: Unsent): Promise<boolean> {
  const { gameId, text, key } = unsent;
  try {
    const { sendMessage } = await send(SendMessage, { gameId, text, key });
    lastSent.set({ gameId, message: sendMessage });
    discardMessage(unsent);
  } catch (error) {
    // Another tab may just have changed the cookie, and then the refusal was meant for someone else.
    if (hasCode(error, "FORBIDDEN")) await recheck();
    if (isTransient(error) || hasCode(error, "RATE_LIMITED", "UNAUTHENTICATED") || !isViewers(unsent)) return false;
    if (hasCode(error, "FORBIDDEN", "GAME_NOT_FOUND")) {
      // No chat is left to show it in.
      discardMessage(unsent);
      toast(`Your message wasn’t sent. ${explain(error)}`);
    } else records.put(key, { ...unsent, refusal: explain(error) });
  }
  return true;
}
