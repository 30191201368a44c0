import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { languageCodes } from "../src/language.ts";
import { chatButton } from "./support/chat.ts";
import { runExample } from "./support/playground.ts";
import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

test("the heaviest first load stays within 150 KB of gzipped script, compressed and cached", async ({
  ada,
  bob,
}, info) => {
  const id = await startGame(ada, bob, { kind: "SCRABBLE" });
  const scripts: Response[] = [];
  ada.page.on("response", (reply) => /\.js(on)?$/.test(reply.url()) && scripts.push(reply));
  // The alerts' code shows nothing at first, but it is what asks for the key.
  const alertsLoaded = ada.page.waitForRequest((request) => request.postData()?.includes("PushKey") === true);
  await ada.sit(id);
  await expect(chatButton(ada)).toBeVisible();
  await alertsLoaded;

  for (const script of scripts) {
    expect(script.headers()["content-encoding"]).toMatch(/br|gzip/);
    expect(script.headers()["cache-control"]).toContain("immutable");
  }
  const addresses = scripts.map((script) => script.url());
  expect(addresses.filter((address) => address.endsWith(".json"))).toContainEqual(
    expect.stringMatching(/main\.en\.json$/),
  );
  for (const code of languageCodes) {
    let bytes = 0;
    for (const address of addresses) {
      const reply = await ada.page.request.get(address.replace(/en\.json$/, `${code}.json`), {
        failOnStatusCode: true,
      });
      bytes += gzipSync(await reply.body()).length;
    }
    info.annotations.push({ type: `gzipped script, ${code}`, description: `${bytes} bytes` });
    expect(bytes, code).toBeLessThanOrEqual(150_000);
  }
});

test("the page has a strict policy, and can be added to a home screen", async ({ ada }) => {
  const reply = await ada.page.goto(ada.server.url);
  expect(reply?.headers()["content-security-policy"]).toContain("default-src 'none'");
  expect(reply?.headers()["content-security-policy"]).not.toMatch(/unsafe|\*|https?:/);

  const browser = await ada.page.context().newCDPSession(ada.page);
  const { url, errors, data = "" } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest: { display: string; icons: { src: string; sizes: string }[] } = JSON.parse(data);
  expect(manifest.display).toBe("standalone");
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src } of manifest.icons) await expect(await ada.page.request.get(new URL(src, url).href)).toBeOK();
});

test("everything works under a base path", async ({ ada, bob, ownServer }) => {
  const { url } = await ownServer([ada, bob], "/games");
  const strays: string[] = [];
  ada.page.on("response", (reply) => (reply.status() < 400 && reply.url().startsWith(url)) || strays.push(reply.url()));
  await ada.open("/");
  await ada.start("Tic-Tac-Toe", "Invite a friend");
  const link = await ada.page.getByLabel("Link to this game").inputValue();
  expect(link).toContain(`${url}/play/`);
  await bob.page.goto(link);
  await bob.press("Take the seat");
  await ada.press(ada.square(1, 1));
  await expect(bob.square(1, 1)).toHaveAccessibleName(/X$/);
  await expect(ada.link("API playground")).toHaveAttribute("href", `${url}/playground`);
  const linked = await ada.page
    .locator("link[href]")
    .evaluateAll((links) => links.map((link) => (link as HTMLLinkElement).href));
  expect([...strays, ...linked.filter((href) => !href.startsWith(url))]).toEqual([]);
});

test("the playground plays Hangman from its examples, with no token and no other host", { tag: "@anyScreen" }, async ({
  ada,
  ownServer,
}) => {
  await ownServer([ada], "/games");
  const { page } = ada;
  await ada.open("/playground");
  const response = page.locator(".result-window");
  await expect(page.locator(".graphiql-query-editor")).toContainText("mutation Start");
  await runExample(page, "Start");
  await expect(response).toContainText("IN_PROGRESS");
  const id = (await response.innerText()).match(/"id":\s"(.+?)"/)?.[1];

  await page.getByText("paste the id").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify({ id, letter: "q" }));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByText("paste the id")).toBeHidden();
  await runExample(page, "Guess");
  await expect(response).toContainText(/"tries":\s1/);
  await runExample(page, "Watch");
  await expect(response).toContainText(/"gameUpdated".*"tries":\s1/);
});

test("the playground shows where a token goes, and says at once that one is no good", { tag: "@anyScreen" }, async ({
  ada,
}) => {
  const { page } = ada;
  await ada.open("/playground");
  await page.getByText("Headers", { exact: true }).click();
  await page.getByText("paste-the-token-here").click();
  await page.keyboard.press("ControlOrMeta+/");
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await runExample(page, "MyGames");
  await expect(page.locator(".result-window")).toContainText(/The\stoken\sis\swrong/);
  expect(sockets).toBe(1);
});
