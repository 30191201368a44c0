import { t } from "@lingui/core/macro";
import { send } from "../api/client.ts";
import { explain, hasCode } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { newIdempotencyKey, pause } from "../api/retry.ts";
import { asPlayer, session } from "../api/session.ts";
import { type Belonging, belongings, mayYetPass, stamp, viewers } from "../play/belongings.ts";
import { tellRefusal } from "../play/refusals.ts";
import { createStore, useStore } from "../store.ts";
import { type Message, MessageFields } from "./message.ts";

const SendMessage = graphql(
  `mutation SendMessage($gameId: ID!, $text: String!, $key: String!) {
    sendMessage(gameId: $gameId, text: $text, idempotencyKey: $key) { ...MessageFields }
  }`,
  [MessageFields],
);

/** A message that the server has not stored. */
export interface Unsent extends Belonging {
  key: string;
  gameId: string;
  text: string;
  /** Why it will not be sent as it is. */
  refusal?: string;
}

const records = belongings<Unsent>("message");
/** The latest message to be stored. It is set before that message stops being unsent. */
export const lastSent = createStore<{ gameId: string; message: Message } | undefined>(undefined);

/** Keeps a message until the server has stored it, whatever becomes of the page. */
export function postMessage(gameId: string, text: string) {
  const key = newIdempotencyKey();
  records.put(key, { ...stamp(records.get()), key, gameId, text });
}

export function discardMessage({ key }: Unsent) {
  records.remove(key);
}

export function useUnsentMessages(gameId: string): Unsent[] {
  return viewers(useStore(records)).filter((unsent) => unsent.gameId === gameId);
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

  records.subscribe(sendAll);
  session.subscribe(sendAll);
  sendAll();
}

/** Tries once, and says whether the server has given its last word. */
async function settle(unsent: Unsent): Promise<boolean> {
  const { gameId, text, key } = unsent;
  try {
    // Whoever signs in next may sit at the same table, and the server would take the message for theirs.
    const reply = await asPlayer(unsent.playerId, () => send(SendMessage, { gameId, text, key }));
    if (!reply) return false;
    lastSent.set({ gameId, message: reply.sendMessage });
    discardMessage(unsent);
  } catch (error) {
    if (await mayYetPass(unsent, error)) return false;
    // Another tab has had the answer, and the player may have dealt with it.
    if (!records.get().some((kept) => kept.key === key)) return true;
    if (hasCode(error, "FORBIDDEN", "GAME_NOT_FOUND")) {
      // No chat is left to show it in.
      discardMessage(unsent);
      tellRefusal(t`Your message wasn’t sent. ${{ reason: explain(error) }}`);
    } else records.put(key, { ...unsent, refusal: explain(error) });
  }
  return true;
}
