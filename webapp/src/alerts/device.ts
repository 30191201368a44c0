import { t } from "@lingui/core/macro";
import { addressOf, gamePath } from "../addresses.ts";
import { language } from "../language.ts";
import { createPreference, createStore } from "../store.ts";

/** What this device's user has said to alerts. */
export const choice = createPreference("notifications", ["unasked", "off", "on"]);

/** Whether the server pushes the viewer's alerts here. If it does not, an open tab has to tell of turns. */
export const pushed = createStore<"unknown" | "yes" | "no">("unknown");

export type Obstacle = "plainHttp" | "notInstalled" | "unsupported" | "blocked";

/** Why this browser cannot show a notification, if it cannot. */
export function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return "plainHttp";
  if ("Notification" in window && "serviceWorker" in navigator) {
    return Notification.permission === "denied" ? "blocked" : undefined;
  }
  // Only Apple's browsers have this property, and an iPad does not say that it is one.
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === false && navigator.maxTouchPoints > 0 ? "notInstalled" : "unsupported";
}

export function isOn(): boolean {
  return choice.get() === "on" && !obstacle() && Notification.permission === "granted";
}

/** Phones show notifications only through a service worker. It cannot read the page's storage, so its address has the language. */
export async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(addressOf(`/notifications.js?language=${language.get()}`));
  return navigator.serviceWorker.ready;
}

export async function notifyOfTurn(gameId: string, label: string) {
  if (!isOn() || pushed.get() === "yes") return;
  await (await worker()).showNotification(t`Your turn`, {
    body: label,
    tag: gameId,
    icon: addressOf("/icon-192.png"),
    data: addressOf(gamePath(gameId)),
  });
}

/** Takes away the notification of a game, or without one, all of them. */
export async function dismiss(gameId?: string) {
  if (!isOn()) return;
  const registration = await navigator.serviceWorker.getRegistration(addressOf("/"));
  if (registration?.scope !== addressOf("/") || !registration.active) return;
  for (const shown of await registration.getNotifications({ tag: gameId })) shown.close();
}
