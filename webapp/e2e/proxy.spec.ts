import { nginx, protect } from "./support/nginx.ts";
import { expect, test } from "./support/test.ts";

const credentials = { username: "club", password: "open sesame" };
test.use({ httpCredentials: credentials });
test.skip(!nginx && !process.env.CI, "nginx is not installed");

test("behind nginx's auth_basic everything works, and the password is asked for once", { tag: "@anyScreen" }, async ({
  ada,
  ownServer,
}) => {
  const proxy = await protect(await ownServer([ada], "/games"), credentials);
  const { page } = ada;
  try {
    const frames: string[] = [];
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
    await page.goto(`${proxy.url}/`);
    await ada.start("Tic-Tac-Toe", "Invite a friend");
    const id = await ada.gameId();

    // The friend is a program, which needs the password and a token.
    const program = async (query: string, token?: string) => {
      const reply = await fetch(`${proxy.url}/graphql`, {
        method: "POST",
        headers: {
          "Content-Type": "application/json",
          Authorization: `Basic ${btoa(`${credentials.username}:${credentials.password}`)}`,
          ...(token && { "Parlor-Authorization": `Bearer ${token}` }),
        },
        body: JSON.stringify({ query }),
      });
      return (await reply.json()).data;
    };
    const { signInAsGuest } = await program("mutation { signInAsGuest { token } }");
    await program(`mutation { joinGame(gameId: "${id}") { id } }`, signInAsGuest.token);
    await ada.press(ada.square(1, 1));
    await expect.poll(() => frames.join()).toContain('"version":3');

    const { data = "" } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect(data).toContain('"name": "Parlor"');
    const worker = await page.evaluate(async () => {
      await navigator.serviceWorker.register("notifications.js");
      return (await navigator.serviceWorker.ready).scope;
    });
    expect(worker).toBe(`${proxy.url}/`);

    // A session that has ended must not make the browser forget the proxy's password.
    const cookies = await page.context().cookies();
    await page.goto(`${proxy.url}/playground`);
    await ada.api("mutation { signOut }");
    await page.getByRole("button", { name: "Run operation" }).click();
    await expect(page.locator(".result-window")).toContainText("IN_PROGRESS");
    await page.context().addCookies(cookies);
    await page.goto(`${proxy.url}/scores`);
    await ada.press("Continue as a guest");
    await expect(ada.heading("Top scores")).toBeVisible();
    expect(proxy.challenges()).toEqual(["/games/"]);
  } finally {
    await proxy.stop();
  }
});
