// The service worker. It shows what the server pushes, and opens a game on a tap. It caches nothing.

const addressOf = (path) => new URL(path, self.registration.scope).href;

self.addEventListener("install", () => self.skipWaiting());
// Only a window that the worker controls can be sent to another game.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("push", (event) => event.waitUntil(receive(event.data.json())));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

async function receive({ gameId, title, body, language, waiting }) {
  const url = addressOf(`play/${encodeURIComponent(gameId)}`);
  const inSight = (await windows()).some((client) => client.visibilityState === "visible" && shows(client, url));
  // Safari does not replace a notification by its tag.
  await dismiss(gameId);
  const options = { body, lang: language, tag: gameId, icon: addressOf("icon-192.png"), data: url };
  if (!inSight) {
    await self.registration.showNotification(title, options);
  } else if (await mustShowEveryPush()) {
    await self.registration.showNotification(title, { ...options, silent: true });
    await dismiss(gameId);
  }
  await self.navigator.setAppBadge?.(waiting).catch(() => {});
}

/** Safari ends a subscription whose pushes show nothing. Other browsers allow them while a page is in sight. */
async function mustShowEveryPush() {
  const subscription = await self.registration.pushManager.getSubscription();
  return subscription !== null && new URL(subscription.endpoint).hostname.endsWith(".apple.com");
}

async function dismiss(tag) {
  for (const shown of await self.registration.getNotifications({ tag })) shown.close();
}

/** The app's own windows. A base path may share its origin with other sites. */
async function windows() {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(addressOf("./")) && !url.startsWith(addressOf("playground")));
}

function shows(client, url) {
  return client.url.replace(/[?#].*/, "") === url;
}

/** Goes to a game in a window that is open, if there is one, so that tabs do not pile up. */
async function open(url) {
  const all = await windows();
  const client = all.find((candidate) => shows(candidate, url)) ?? all[0];
  if (!client) return self.clients.openWindow(url);
  await client.focus().catch(() => {});
  if (!shows(client, url)) await client.navigate(url).catch(() => self.clients.openWindow(url));
}

/** A browser may replace its subscription while no page is open to tell the server. */
async function resubscribe({ oldSubscription, newSubscription }) {
  const renewed =
    newSubscription ?? (oldSubscription && (await self.registration.pushManager.subscribe(oldSubscription.options)));
  if (!renewed) return;
  const { endpoint, keys } = renewed.toJSON();
  await fetch(addressOf("graphql"), {
    method: "POST",
    headers: { "Content-Type": "application/json", "Parlor-Session": "cookie" },
    body: JSON.stringify({
      query: `mutation ($endpoint: String!, $p256dh: String!, $auth: String!, $language: String) {
        addPushSubscription(endpoint: $endpoint, p256dh: $p256dh, auth: $auth, language: $language)
      }`,
      variables: { endpoint, ...keys, language: new URL(self.location).searchParams.get("language") },
    }),
  });
}
