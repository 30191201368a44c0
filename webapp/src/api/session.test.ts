import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeSocket, fakeBrowser, pass, Refusal } from "../testing/browser.ts";
import { guest } from "../testing/games.ts";
import type { Viewer } from "./session.ts";

const ada = guest("Ada");
let browser: ReturnType<typeof fakeBrowser>;
let cookie: Viewer | "revoked" | null;

beforeEach(() => {
  browser = fakeBrowser();
  cookie = null;
  browser.answers.Me = () => {
    if (cookie !== "revoked") return { me: cookie };
    cookie = null;
    throw new Refusal("UNAUTHENTICATED");
  };
  browser.answers.Refresh = vi.fn(() => ({ refreshSession: { expiresAt: "later" } }));
  browser.answers.SignInAsGuest = vi.fn(() => {
    cookie = ada;
    return { signInAsGuest: { player: ada } };
  });
});
afterEach(() => void vi.clearAllTimers());

async function arrive() {
  browser.openTab();
  const tab = await import("./session.ts");
  tab.startSession();
  await pass();
  return tab;
}

test.each([
  ["no cookie", null, { status: "known", viewer: null }, 0],
  ["a good cookie", ada, { status: "known", viewer: ada }, 1],
  ["a revoked cookie", "revoked", { status: "ended", viewer: null }, 0],
] as const)("a visitor arrives with %s", async (_, held, expected, refreshes) => {
  cookie = held;
  expect((await arrive()).session.get()).toEqual(expected);
  expect(browser.answers.Refresh).toHaveBeenCalledTimes(refreshes);
});

test("an unreachable server does not sign anyone out", async () => {
  browser.answers.Me = vi.fn().mockRejectedValueOnce(new Error("offline")).mockReturnValue({ me: ada });
  const { session } = await arrive();
  expect(session.get().status).toBe("unknown");
  await pass(1000);
  expect(session.get().viewer).toEqual(ada);
});

test("two quick starts make one guest, who gets a new socket", async () => {
  const { ensureViewer, session } = await arrive();
  await Promise.all([ensureViewer(), ensureViewer()]);
  await pass();
  expect(session.get().viewer).toEqual(ada);
  expect(browser.answers.SignInAsGuest).toHaveBeenCalledOnce();
  expect(FakeSocket.all.length).toBeGreaterThan(1);
});

test("another tab learns of a sign-in", async () => {
  const [first, second] = [await arrive(), await arrive()];
  await first.ensureViewer();
  await pass();
  expect(second.session.get().viewer).toEqual(ada);
});

test("a socket that is turned away ends the session only if the cookie is bad too", async () => {
  cookie = ada;
  const { session } = await arrive();
  FakeSocket.last.close(4403);
  await pass(1000);
  expect(session.get().viewer).toEqual(ada);

  cookie = "revoked";
  FakeSocket.last.close(4403);
  await pass();
  expect(session.get()).toEqual({ status: "ended", viewer: null });
});

test("a late rejection after signing out is not an ended session", async () => {
  cookie = ada;
  const { session, changeSession, recheck } = await arrive();
  cookie = null;
  await Promise.all([changeSession(async () => null), recheck({ rejected: true })]);
  expect(session.get()).toEqual({ status: "known", viewer: null });
});

test("a tab that stays open renews its session each day, and at once after a long sleep", async () => {
  const day = 86_400_000;
  const tenMinutes = 600_000;
  cookie = ada;
  await arrive();
  await pass(tenMinutes);
  expect(browser.answers.Refresh).toHaveBeenCalledTimes(1);

  vi.setSystemTime(Date.now() + day);
  await pass(tenMinutes);
  expect(browser.answers.Refresh).toHaveBeenCalledTimes(2);

  vi.setSystemTime(Date.now() + 20 * day);
  browser.answers.Refresh = vi.fn().mockRejectedValueOnce(new Error("offline")).mockReturnValue({ refreshSession: {} });
  for (let wakings = 0; wakings < 3; wakings++) {
    document.dispatchEvent(new Event("visibilitychange"));
    await pass();
  }
  expect(browser.answers.Refresh).toHaveBeenCalledTimes(2);
});
