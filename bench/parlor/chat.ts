import { randomUUID } from "node:crypto";
import type { Client } from "./client.ts";

export const messageFields = "number seat text sentAt idempotencyKey sender { id name isGuest }";

const sendMessage = `mutation($gameId: ID!, $key: String) {
  result: sendMessage(gameId: $gameId, text: "Well played! Another one after this?", idempotencyKey: $key) { ${messageFields} } }`;

const markRead =
  "mutation($gameId: ID!, $through: Int!) { result: markMessagesRead(gameId: $gameId, through: $through) }";

export const listMessages = `query($gameId: ID!) { result: messages(gameId: $gameId) { ${messageFields} } }`;

const watchMessages = `subscription($gameId: ID!) { result: messageSent(gameId: $gameId) { ${messageFields} } }`;

export const say = (sender: Client, gameId: string) =>
  sender.request<{ number: number }>(sendMessage, { gameId, key: randomUUID() });

/** Subscribes the players of a game to its chat. */
export function openChat(players: Client[], gameId: string) {
  const readers = players.map((player) => ({
    player,
    ...player.subscribe<{ number: number }>(watchMessages, { gameId }),
  }));
  return {
    /** Sends a message, and returns once the others have had it and marked it as read. */
    async say(sender: Client) {
      const { number } = await say(sender, gameId);
      for (const { player, latest } of readers.filter(({ player }) => player !== sender)) {
        await latest.until((message) => message.number >= number);
        await player.request(markRead, { gameId, through: number });
      }
    },
    close() {
      for (const { stop } of readers) stop();
    },
  };
}
