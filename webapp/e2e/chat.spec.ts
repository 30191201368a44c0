import { bubbles, chatButton, messageField, openChat, say, sayByApi, storedTexts } from "./support/chat.ts";
import { boxOf } from "./support/fingers.ts";
import { block, hold, intercept } from "./support/network.ts";
import { deal, noBlanks, squaresThatAre } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import { startGame, type Visitor } from "./support/visitor.ts";

const ticTacToe = { kind: "TIC_TAC_TOE" } as const;
const notSent = ({ page }: Visitor) => page.getByText("Not sent yet");

test("two players talk, by phrase and by typing, and text stays text", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, ticTacToe);
  await Promise.all([ada.sit(id), bob.sit(id)]);
  await openChat(ada);
  await ada.button("Good luck!").dblclick();
  await expect(bob.page.getByRole("status", { name: "New messages" })).toHaveText("Ada wrote: Good luck!");
  await expect(chatButton(bob)).toHaveAccessibleName("Chat, 1 new message");

  await openChat(bob);
  const markup = "<img src=x onerror=alert(1)> **hi**";
  await messageField(bob).fill(markup);
  for (const key of ["Shift+Enter", "x", "Enter", "Enter"]) await bob.page.keyboard.press(key);
  for (const visitor of [ada, bob]) await expect(bubbles(visitor)).toHaveText(["Good luck!", `${markup}\nx`]);
  expect(await storedTexts(ada, id)).toEqual(["Good luck!", `${markup}\nx`]);

  await messageField(bob).fill("Half a thought");
  await bob.page.keyboard.press("Escape");
  await expect(chatButton(bob)).toHaveAccessibleName("Chat");
  await expect(chatButton(bob)).toBeFocused();
  await openChat(bob);
  await expect(messageField(bob)).toHaveValue("Half a thought");
});

test("unread marks are live on the home page, for a finished game too, and reading clears them on every device", async ({
  ada,
  bob,
  newVisitor,
}) => {
  await ada.enter("signUp");
  const tablet = await newVisitor();
  await tablet.enter("signIn", ada.name);
  const [running, over] = [await startGame(ada, bob, ticTacToe), await startGame(ada, bob, ticTacToe)];
  await bob.act("resign", over);
  await Promise.all([ada.open("/"), tablet.open("/")]);
  for (const text of ["Your move", "Hello?"]) await sayByApi(bob, running, text);
  await sayByApi(bob, over, "Good game");
  await expect(tablet.region("Your games")).toContainText("2 new messages");
  await expect(tablet.region("Finished games")).toContainText("1 new message");
  await expect(tablet.region("New messages").getByRole("link")).toHaveText([/Bob.*Good game/]);

  await ada.press(ada.region("New messages").getByRole("link"));
  await expect(bubbles(ada)).toHaveText(["Good game"]);
  await expect(tablet.region("New messages")).toBeHidden();
  await expect(tablet.region("Your games")).toContainText("2 new messages");
});

test("messages wait through an outage and a reload, and arrive once and in order", { tag: "@anyScreen" }, async ({
  ada,
  bob,
  ownServer,
}) => {
  const server = await ownServer([ada, bob]);
  const id = await startGame(ada, bob, ticTacToe);
  await sayByApi(bob, id, "Before");
  for (const visitor of [ada, bob]) {
    await visitor.sit(id);
    await openChat(visitor);
  }
  const unblock = await block(ada, "SendMessage");
  await server.stop();
  for (const text of ["One", "Two"]) await say(ada, text);
  await expect(notSent(ada)).toHaveCount(2);
  await server.start();
  await ada.sit(id);
  await expect(chatButton(ada)).toHaveAccessibleName("Chat, 2 messages not sent yet");
  await ada.open("/");
  unblock();
  await expect(bubbles(bob)).toHaveText(["Before", "One", "Two"]);
});

test("a message whose reply is lost is shown and stored once", { tag: "@anyScreen" }, async ({ ada, bob }) => {
  const id = await startGame(ada, bob, ticTacToe);
  let tries = 0;
  await intercept(ada, "SendMessage", async (route) => {
    await route.fetch();
    tries++;
    await route.abort();
  });
  await ada.sit(id);
  await openChat(ada);
  await say(ada, "Hello");
  await expect.poll(() => tries).toBeGreaterThan(1);
  await expect(notSent(ada)).toHaveCount(0);
  await expect(bubbles(ada)).toHaveText(["Hello"]);
  expect(await storedTexts(bob, id)).toEqual(["Hello"]);
  await ada.page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a message that cannot be sent says why, and its words are kept", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, ticTacToe);
  await ada.sit(id);
  await openChat(ada);
  await messageField(ada).fill("👍🏽".repeat(502));
  await expect(messageField(ada)).toHaveAccessibleDescription("This is 2 characters too long.");
  await expect(ada.button("Send")).toBeDisabled();
  const tall = `${"a\n".repeat(20)}a`;
  await say(ada, tall);
  await expect(ada.region("Messages")).toContainText("This wasn’t sent. A message can have up to 20 lines.");
  await ada.press("Edit");
  await ada.page.reload();
  await openChat(ada);
  await expect(messageField(ada)).toHaveValue(tall);
  await expect(bubbles(ada)).toHaveCount(0);
});

test("chat works where no WebSocket gets through", { tag: "@anyScreen" }, async ({ ada, bob }) => {
  const id = await startGame(ada, bob, ticTacToe);
  await ada.page.routeWebSocket("**/graphql", (socket) => socket.close());
  await ada.sit(id);
  await sayByApi(bob, id, "One");
  await expect(chatButton(ada)).toHaveAccessibleName("Chat, 1 new message");
  await openChat(ada);
  await say(ada, "Two");
  await expect(notSent(ada)).toHaveCount(0);
  await sayByApi(bob, id, "Three");
  await expect(bubbles(ada)).toHaveText(["One", "Two", "Three"]);
});

test("a long chat opens at its end, and what comes while looking back stays unread", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, ticTacToe);
  for (let line = 1; line <= 105; line++) await sayByApi(bob, id, `Line ${line}`);
  await ada.sit(id);
  await openChat(ada);
  await expect(bubbles(ada)).toHaveCount(105);
  await expect(bubbles(ada).last()).toBeInViewport();
  const unread = async () => (await ada.api<{ unreadChats: unknown[] }>("{ unreadChats { count } }")).unreadChats;
  await expect.poll(unread).toEqual([]);

  await bubbles(ada).first().scrollIntoViewIfNeeded();
  await sayByApi(bob, id, "Still there?");
  await expect(bubbles(ada)).toHaveCount(106);
  await expect(bubbles(ada).first()).toBeInViewport();
  expect(await unread()).toEqual([{ count: 1 }]);
  await ada.press("Show new messages");
  await expect(bubbles(ada).last()).toBeInViewport();
  await expect.poll(unread).toEqual([]);
});

test("typing in the chat places no tile", async ({ ada, bob }) => {
  const { id, first, rack } = await deal(ada, bob, noBlanks);
  await first.sit(id);
  await first.press(first.square(8, 8));
  await openChat(first);
  for (const part of [first.heading("Chat"), first.region("Messages"), messageField(first)]) {
    await first.press(part);
    await first.page.keyboard.type(rack.slice(0, 2));
  }
  await expect(messageField(first)).toHaveValue(rack.slice(0, 2));
  await first.press("Close the chat");
  await expect(squaresThatAre(first, "not played yet")).toHaveCount(0);
});

test("on a small phone the board keeps its room, and the field stays above the keyboard", async ({ ada, bob }) => {
  const { id } = await deal(ada, bob);
  await sayByApi(bob, id, "Hello");
  for (const { width, height, keyboard } of [
    { width: 360, height: 560, keyboard: 270 },
    { width: 740, height: 360, keyboard: 210 },
  ]) {
    await ada.page.setViewportSize({ width, height });
    const release = await hold(ada, "HasChat");
    await ada.sit(id);
    await ada.page.evaluate(() => document.fonts.ready);
    const without = await boxOf(ada.page.getByRole("grid"));
    release();
    await expect(chatButton(ada)).toBeInViewport({ ratio: 1 });
    expect(await boxOf(ada.page.getByRole("grid"))).toEqual(without);

    await openChat(ada);
    await expect(messageField(ada)).not.toBeFocused();
    await ada.press(messageField(ada));
    // A keyboard shrinks the visual viewport and leaves the page as it is.
    await ada.page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value });
      visualViewport?.dispatchEvent(new Event("resize"));
    }, height - keyboard);
    await say(ada, `From ${width}`);
    await expect(messageField(ada)).toBeFocused();
    await expect(notSent(ada)).toHaveCount(0);
    for (const part of [messageField(ada), ada.button("Send"), ada.button("Close the chat"), bubbles(ada).last()]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      const box = await boxOf(part);
      expect(box.y + box.height).toBeLessThanOrEqual(height - keyboard);
    }
  }
});

test("chat is offered only to players with company, and someone who leaves takes their words along", async ({
  ada,
  bob,
  newVisitor,
}) => {
  await ada.becomeGuest("Ada");
  const id = await ada.create({ kind: "SCRABBLE", opponents: ["HUMAN", "HUMAN", "HUMAN"] });
  await ada.sit(id);
  await expect(chatButton(ada)).toHaveCount(0);
  const cy = await newVisitor();
  for (const [name, visitor] of Object.entries({ Bob: bob, Cy: cy })) {
    await visitor.becomeGuest(name);
    await visitor.act("joinGame", id);
    await sayByApi(visitor, id, `${name} here`);
  }
  await bob.sit(id);
  await expect(chatButton(bob)).toBeVisible();
  await openChat(ada);
  await expect(bubbles(ada)).toHaveText(["Bob here", "Cy here"]);
  await bob.act("leaveGame", id);
  await expect(bubbles(ada)).toHaveText(["Cy here"]);
  await expect(chatButton(bob)).toHaveCount(0);
});

test("a server with chat turned off offers none", { tag: "@anyScreen" }, async ({ ada, bob, ownServer }) => {
  const server = await ownServer([ada, bob]);
  await server.stop();
  server.flags = ["--chat=false"];
  await server.start();
  const id = await startGame(ada, bob, ticTacToe);
  const answered = ada.page.waitForResponse((reply) => reply.request().postData()?.includes("HasChat") === true);
  await ada.sit(id);
  expect(await (await answered).json()).toMatchObject({ data: { server: { hasChat: false } } });
  await ada.press(ada.square(1, 1));
  await expect(ada.square(1, 1)).toHaveAccessibleName(/X$/);
  await expect(chatButton(ada)).toHaveCount(0);
});

test("a guest called You is not taken for the reader", { tag: "@anyScreen" }, async ({ ada, bob }) => {
  await bob.becomeGuest("You");
  const id = await startGame(ada, bob, ticTacToe);
  await sayByApi(bob, id, "Hello");
  await bob.act("resign", id);
  const tagged = /You \(guest \w{3}\)/;
  await ada.open("/");
  await expect(ada.region("New messages")).toContainText(tagged);
  await ada.sit(id);
  await sayByApi(bob, id, "Good game");
  await expect(ada.page.getByRole("status", { name: "New messages" })).toContainText(tagged);
  await openChat(ada);
  await expect(ada.region("Messages")).toContainText(tagged);
});

test("the table stays when the chat’s code fails to load", { tag: "@anyScreen" }, async ({ ada, bob }) => {
  await ada.page.route("**/Chat-*.js", (route) => route.abort());
  await ada.sit(await startGame(ada, bob, ticTacToe));
  await expect(ada.page.getByText("This part of the page didn’t load.")).toBeVisible();
  await ada.press(ada.square(1, 1));
  await expect(ada.square(1, 1)).toHaveAccessibleName(/X$/);

  await test.step("a chat that is first opened offline comes with the connection", async () => {
    await bob.sit(await ada.gameId());
    await expect(chatButton(bob)).toBeVisible();
    await bob.page.context().setOffline(true);
    const failed = bob.page.waitForEvent("requestfailed", (request) => request.url().includes("OpenChat"));
    await bob.press(chatButton(bob));
    await failed;
    await bob.page.context().setOffline(false);
    await say(bob, "Back again");
    await expect(bubbles(bob)).toContainText(["Back again"]);
  });
});

test("only a message that arrives at an open table is previewed, clear of the players", async ({ ada, bob }) => {
  const id = await startGame(ada, bob, ticTacToe);
  await sayByApi(ada, id, "Earlier");
  await bob.sit(id);
  await expect(chatButton(bob)).toHaveAccessibleName("Chat, 1 new message");
  const glimpse = bob.page.locator(".glimpse");
  expect(await glimpse.count()).toBe(0);

  await sayByApi(ada, id, "Come on, dinner is at seven and the table is laid");
  const { y, height } = await boxOf(glimpse);
  expect(y + height).toBeLessThanOrEqual((await boxOf(bob.page.getByRole("list", { name: "Players" }))).y);
  await openChat(bob);
});
