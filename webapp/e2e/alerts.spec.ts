import type { Worker } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { boxOf } from "./support/fingers.ts";
import { deliver, PushService } from "./support/push.ts";
import { deal, playByApi, rackTiles } from "./support/scrabble.ts";
import { test as base, expect } from "./support/test.ts";
import { newUsername, password, startGame, type Visitor } from "./support/visitor.ts";

/** Ada's browser subscribes with a stand-in, which is the only place that her server may send to. */
const test = base.extend<{ service: PushService }>({
  async service({ ada, bob, ownServer }, use) {
    const service = await PushService.launch();
    await ownServer([ada, bob], "/games", service.origin);
    await service.standInFor(ada.page);
    await use(service);
    await service.stop();
  },
});

const alertSwitch = ({ page }: Visitor) => page.getByLabel("Notify me when it’s my turn");

async function nextPush(service: PushService, visitor: Visitor): Promise<string> {
  const { server } = await visitor.api<{ server: { pushKey: string } }>("{ server { pushKey } }");
  return service.next(server.pushKey);
}

/** Resolves once the page has had an answer to a request with all these words in it. */
function answered({ page }: Visitor, ...words: string[]) {
  return page.waitForResponse((reply) => words.every((word) => reply.request().postData()?.includes(word)));
}

async function switchOn(visitor: Visitor) {
  await visitor.open("/account");
  await alertSwitch(visitor).check();
  await expect(visitor.page.getByText("even when Parlor is closed")).toBeVisible();
}

async function workerOf({ page }: Visitor): Promise<Worker> {
  const worker = page.context().serviceWorkers()[0] ?? (await page.context().waitForEvent("serviceworker"));
  await worker.evaluate("navigator.setAppBadge = async (count) => { self.badge = count }; 0");
  return worker;
}

const shownBy = (worker: Worker) =>
  worker.evaluate("registration.getNotifications().then((all) => all.map((n) => n.title + ' | ' + n.body))");

async function setHidden({ page }: Visitor, hidden: boolean) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("alerts are offered after a first move, come with the app closed, and open their game", async ({
  ada,
  bob,
  service,
}, { project }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  // The alert of the start has no device to go to yet.
  await ada.sit(id);
  await expect(ada.region("Notifications")).toBeHidden();
  await ada.press(ada.square(1, 1));
  await expect(ada.region("Notifications")).toBeInViewport({ ratio: 1 });
  await expectAccessible(ada.page, "alert-offer", project.name);
  const subscribed = answered(ada, "addPushSubscription");
  await ada.button("Notify me").press("Enter");
  await subscribed;
  await expect(ada.region("Notifications")).toBeHidden();
  const worker = await workerOf(ada);

  const left = answered(ada, "lookAtGame", '"looking":false');
  await setHidden(ada, true);
  await left;
  await ada.page.goto(new URL("/healthz", ada.server.url).href);
  await bob.act("placeMark", id, "row: 2 column: 2");
  await deliver(ada.page, await nextPush(service, ada));
  await expect.poll(() => worker.evaluate("self.badge")).toBe(1);
  await expect.poll(() => shownBy(worker)).toEqual(["Your turn in Tic-Tac-Toe | Bob marked row 2, column 2."]);

  await bob.act("resign", id);
  await deliver(ada.page, await nextPush(service, ada));
  await expect.poll(() => worker.evaluate("self.badge")).toBe(0);
  await expect.poll(() => shownBy(worker)).toEqual(["You won at Tic-Tac-Toe | Bob resigned."]);

  await ada.open("/scores");
  await worker.evaluate(`registration.getNotifications().then(([notification]) => {
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  })`);
  await expect(ada.page).toHaveURL(`${ada.server.url}/play/${id}`);
  await expect.poll(() => shownBy(worker)).toEqual([]);
});

test("a game in sight raises no alert, and a hidden tab does", { tag: "@anyScreen" }, async ({ ada, bob, service }) => {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("placeMark", id, "row: 1 column: 1");
  await switchOn(ada);
  const worker = await workerOf(ada);
  const looked = answered(ada, "lookAtGame");
  await ada.sit(id);
  await looked;
  await bob.act("placeMark", id, "row: 2 column: 2");
  // Of two alerts, the later would not come first if the earlier were sent.
  const { me } = await ada.api<{ me: { id: string } }>("{ me { id } }");
  await bob.create({ kind: "SCRABBLE", invite: [me.id] });
  expect(JSON.parse(await nextPush(service, ada))).toMatchObject({ body: "Bob invited you to play.", waiting: 2 });

  await deliver(ada.page, JSON.stringify({ gameId: id, title: "Late", body: "", waiting: 7 }));
  await expect.poll(() => worker.evaluate("self.badge")).toBe(7);
  expect(await shownBy(worker)).toEqual([]);

  const left = answered(ada, "lookAtGame", '"looking":false');
  await setHidden(ada, true);
  await left;
  await bob.act("resign", id);
  expect(JSON.parse(await nextPush(service, ada))).toMatchObject({ gameId: id, body: "Bob resigned." });
});

test("a device's alerts follow whoever signs in on it, until it turns them off", { tag: "@anyScreen" }, async ({
  ada,
  bob,
  service,
  newVisitor,
}) => {
  const account = await newVisitor();
  account.server = ada.server;
  await account.enter("signUp", newUsername());
  const id = await startGame(account, bob, { kind: "TIC_TAC_TOE" });
  await ada.becomeGuest("Ada");
  await switchOn(ada);

  await ada.press(ada.page.getByRole("main").getByRole("link", { name: "Sign in", exact: true }));
  await ada.page.getByLabel("Username").fill(account.name);
  await ada.page.getByLabel("Password", { exact: true }).fill(password);
  const handedOver = answered(ada, "addPushSubscription");
  await ada.page.keyboard.press("Enter");
  await handedOver;
  await bob.act("resign", id);
  expect(JSON.parse(await nextPush(service, ada))).toMatchObject({ gameId: id, title: "You won at Tic-Tac-Toe" });

  await ada.open("/account");
  const removed = answered(ada, "removePushSubscription");
  await alertSwitch(ada).uncheck();
  await removed;
  await ada.page.reload();
  await expect(alertSwitch(ada)).not.toBeChecked();
  expect(await ada.page.evaluate(() => localStorage.getItem("subscribedWith"))).toBeNull();
});

test("alerts outlast a change of password", { tag: "@anyScreen" }, async ({ ada, bob, service }) => {
  await ada.enter("signUp");
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("placeMark", id, "row: 1 column: 1");
  await switchOn(ada);
  await ada.page.getByLabel("Current password").fill(password);
  await ada.page.getByLabel("New password").fill("battery staple");
  const handedOver = answered(ada, "addPushSubscription");
  await ada.press("Change password");
  await handedOver;
  await bob.act("resign", id);
  expect(JSON.parse(await nextPush(service, ada))).toMatchObject({ gameId: id, body: "Bob resigned." });
});

test("alerts and refusals follow the chosen language", { tag: "@anyScreen" }, async ({ ada, bob, service }) => {
  const fetched: string[] = [];
  ada.page.on("request", (request) => fetched.push(request.url()));
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("placeMark", id, "row: 1 column: 1");
  await switchOn(ada);
  const handedOver = answered(ada, "addPushSubscription", '"language":"de"');
  await ada.page.locator("footer select:has([value=de])").selectOption("de");
  await handedOver;
  await bob.act("resign", id);
  expect(JSON.parse(await nextPush(service, ada))).toMatchObject({ language: "de", body: "Bob hat aufgegeben." });

  await ada.open("/sign-in");
  await ada.page.locator("input[autocomplete=username]").fill("nobody");
  await ada.page.locator("input[type=password]").fill(password);
  expect(fetched.filter((url) => url.includes("refusals."))).toEqual([]);
  await ada.page.keyboard.press("Enter");
  await expect(ada.page.getByText("Der Benutzername oder das Passwort ist falsch.")).toBeVisible();
});

test("the icon counts the turns and invitations that wait", { tag: "@anyScreen" }, async ({ ada, bob }) => {
  await ada.page.addInitScript("navigator.setAppBadge = async (count) => { window.badge = count }");
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.create({ kind: "HANGMAN" });
  await ada.open("/");
  const badge = () => ada.page.evaluate("window.badge");
  await expect.poll(badge).toBe(1);
  const { me } = await ada.api<{ me: { id: string } }>("{ me { id } }");
  await bob.create({ kind: "SCRABBLE", invite: [me.id] });
  await expect.poll(badge).toBe(2);
  await ada.act("placeMark", id, "row: 1 column: 1");
  await expect.poll(badge).toBe(1);
});

test("an iPhone is told of the Home Screen once, and plain HTTP is explained", async ({ ada, bob, service: _ }, {
  project,
}) => {
  await ada.page.addInitScript(`delete window.Notification;
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })`);
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.sit(id);
  await ada.press(ada.square(1, 1));
  await ada.press("Show how");
  await expect(ada.region("Notifications")).toContainText("Add to Home Screen");
  await expectAccessible(ada.page, "alert-offer-iphone", project.name);
  await ada.press(ada.region("Notifications").getByRole("button", { name: "Got it" }));
  await expect(ada.region("Notifications")).toBeHidden();
  await ada.open("/account");
  await expect(ada.page.getByText("Add to Home Screen")).toBeVisible();

  await bob.page.addInitScript('Object.defineProperty(window, "isSecureContext", { value: false })');
  await bob.open("/account");
  await expect(bob.page.getByText("only from an https:// address")).toBeVisible();
  await expectAccessible(bob.page, "alerts-plain-http", project.name);
});

test("the offer leaves the rack in sight, in either print", async ({ ada, bob, service: _ }) => {
  const { id, first, play } = await deal(ada, bob);
  if (first !== ada) await playByApi(first, id, play);
  await ada.sit(id);
  await ada.press("Skip turn");
  await ada.confirm("Skip turn");
  await expect(ada.region("Notifications")).toBeVisible();
  for (const print of ["Large print", "Normal print"]) {
    await ada.choose(print);
    await ada.page.evaluate(() => scrollTo(0, 0));
    const tile = await boxOf(rackTiles(ada).first());
    expect((await boxOf(ada.region("Notifications"))).y).toBeGreaterThanOrEqual(tile.y + tile.height);
  }
});
