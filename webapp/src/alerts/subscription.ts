import { ask, send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { session } from "../api/session.ts";
import { language } from "../language.ts";
import { choice, isOn, obstacle, pushed, worker } from "./device.ts";
import { PushKey } from "./pushKey.ts";

const AddPushSubscription = graphql(`
  mutation AddPushSubscription($endpoint: String!, $p256dh: String!, $auth: String!, $language: String) {
    addPushSubscription(endpoint: $endpoint, p256dh: $p256dh, auth: $auth, language: $language)
  }
`);
const RemovePushSubscription = graphql(
  "mutation RemovePushSubscription($endpoint: String!) { removePushSubscription(endpoint: $endpoint) }",
);

let lastStep: Promise<unknown> = Promise.resolve();

/** Keeps a quick on and off from reaching the server the other way round. */
function inOrder(step: () => Promise<void>): Promise<void> {
  const done = lastStep.then(step);
  lastStep = done.catch(() => {});
  return done;
}

/** Asks the browser's permission, so it must follow a tap. It reports whether alerts are then on. */
export async function turnOn(): Promise<boolean> {
  const granted = !obstacle() && (await Notification.requestPermission()) === "granted";
  choice.set(granted ? "on" : "off");
  return granted;
}

export function turnOff(): Promise<void> {
  choice.set("off");
  return inOrder(async () => {
    pushed.set("unknown");
    const subscription = await (await worker()).pushManager?.getSubscription();
    if (!subscription) return;
    // Either is enough: a push service tells the server of a subscription that has ended.
    await Promise.any([
      insist(() => send(RemovePushSubscription, { endpoint: subscription.endpoint })),
      subscription.unsubscribe(),
    ]);
  });
}

/** Gives this browser's subscription to the present session, and so takes it from any earlier one. */
export function handOver(): Promise<void> {
  return inOrder(async () => {
    if (!isOn() || !session.get().viewer) return;
    pushed.set((await subscribe().catch(() => false)) ? "yes" : "no");
  });
}

async function subscribe(): Promise<boolean> {
  const { pushKey } = (await insist(() => ask(PushKey, {}))).server;
  if (!pushKey) return false;
  const registration = await worker();
  // Registering again does not replace an earlier release's worker, which may not know what to do with a push.
  await registration.update();
  const { pushManager } = registration;
  const earlier = await pushManager.getSubscription();
  // The server has another key if it was started on another database.
  if (earlier && keyOf(earlier) !== pushKey) await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const { endpoint } = subscription;
  await insist(() => send(AddPushSubscription, { endpoint, p256dh, auth, language: language.get() }));
  return true;
}

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
