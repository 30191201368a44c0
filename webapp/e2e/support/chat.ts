import { expect, type Locator } from "@playwright/test";
import type { Visitor } from "./visitor.ts";

export async function sayByApi(visitor: Visitor, gameId: string, text: string) {
  await visitor.api("mutation($gameId: ID!, $text: String!) { sendMessage(gameId: $gameId, text: $text) { number } }", {
    gameId,
    text,
  });
}

export async function storedTexts(visitor: Visitor, gameId: string): Promise<string[]> {
  const { messages } = await visitor.api<{ messages: { text: string }[] }>(
    "query($gameId: ID!) { messages(gameId: $gameId) { text } }",
    { gameId },
  );
  return messages.map(({ text }) => text);
}

export function chatButton({ page }: Visitor): Locator {
  return page.getByRole("button", { name: /^Chat/ });
}

export async function openChat(visitor: Visitor) {
  await visitor.press(chatButton(visitor));
  await expect(visitor.region("Messages")).toBeVisible();
  await expect(visitor.region("Messages").locator(".loading")).toHaveCount(0);
}

export function messageField({ page }: Visitor): Locator {
  return page.getByRole("textbox", { name: "Message" });
}

export async function say(visitor: Visitor, text: string) {
  await messageField(visitor).fill(text);
  await visitor.press("Send");
}

/** The texts in the open chat, sent or not. */
export function bubbles({ page }: Visitor): Locator {
  return page.locator(".line > p");
}
