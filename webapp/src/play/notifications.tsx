import { addressOf, gamePath } from "../addresses.ts";
import { createPreference, useStore } from "../store.ts";
import { toast } from "../ui/Toast.tsx";

const wanted = createPreference("notifications", ["off", "on"]);
const supported = "Notification" in window && "serviceWorker" in navigator;

export async function notifyOfTurn(gameId: string, label: string) {
  if (!supported || wanted.get() === "off" || Notification.permission !== "granted") return;
  await navigator.serviceWorker.register(addressOf("/notifications.js"));
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification("Your turn", {
    body: label,
    tag: gameId,
    icon: addressOf("/icon-192.png"),
    data: addressOf(gamePath(gameId)),
  });
}

async function choose(on: boolean) {
  wanted.set(on ? "on" : "off");
  if (!on) return;
  if (supported && (await Notification.requestPermission()) === "granted") return;
  wanted.set("off");
  toast(
    supported
      ? "Notifications are blocked. Allow them for this site in your browser’s settings."
      : "This browser can’t notify you here. It needs HTTPS, and on an iPhone, Parlor on the home screen.",
  );
}

export function NotificationSwitch() {
  const on = useStore(wanted) === "on";
  return (
    <label className="check">
      <input type="checkbox" checked={on} onChange={(event) => choose(event.target.checked)} />
      Notify me when it’s my turn
    </label>
  );
}
