import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeSocket, fakeBrowser, pass } from "../testing/browser.ts";

const checkSession = vi.fn(async () => {});
let tab: EventTarget;
let socket: typeof import("./socket.ts");

beforeEach(async () => {
  tab = fakeBrowser().openTab();
  checkSession.mockClear();
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  socket = await import("./socket.ts");
  socket.startSocket(checkSession);
  await pass(0);
  await FakeSocket.last.accept();
});
afterEach(() => void vi.clearAllTimers());

/** Closes the socket from the server's side, accepts the next, and returns how long that took to come. */
async function drop(code?: number): Promise<number> {
  const [dropped, start] = [FakeSocket.last, Date.now()];
  dropped.close(code);
  while (FakeSocket.last === dropped) await pass(100);
  await FakeSocket.last.accept();
  return Date.now() - start;
}

async function listen() {
  const sink = { next: vi.fn(), complete: vi.fn() };
  const stop = socket.subscribe({ query: "subscription { news }" }, sink);
  await pass();
  return { sink, stop };
}

const subscriptionIds = () => FakeSocket.last.sent.filter(({ type }) => type === "subscribe").map(({ id }) => id);

test("a subscription carries on over a new socket, until it is stopped", async () => {
  const { sink, stop } = await listen();
  await drop();
  await FakeSocket.last.say({ type: "next", id: subscriptionIds()[0], payload: { data: { news: 1 } } });
  expect(sink.next.mock.calls).toEqual([[{ data: { news: 1 } }]]);
  expect(sink.complete).not.toHaveBeenCalled();
  expect(socket.connection.get()).toEqual({ status: "live", recoveries: 1 });

  stop();
  await drop();
  expect(subscriptionIds()).toEqual([]);
});

test("sockets that close at once are opened ever more slowly, until one lasts", async () => {
  const waits = [];
  for (let drops = 0; drops < 6; drops++) waits.push(await drop());
  expect(waits).toEqual([300, 600, 1200, 2400, 4000, 4000]);

  for (let seconds = 0; seconds < 10; seconds++) {
    await pass(1000);
    await FakeSocket.last.say({ type: "pong" });
  }
  expect(await drop()).toBe(300);
});

test("a socket is lost when a ping goes unanswered, and only then", async () => {
  await pass(10_000);
  expect(FakeSocket.last.sent.at(-1)).toEqual({ type: "ping" });
  await FakeSocket.last.say({ type: "pong" });
  await pass(14_999);
  expect(socket.connection.get().status).toBe("live");
  await pass(1);
  expect(socket.connection.get().status).toBe("lost");
});

test("coming back online does not wait for the backoff", async () => {
  FakeSocket.last.close();
  tab.dispatchEvent(new Event("online"));
  await pass();
  expect(FakeSocket.all).toHaveLength(2);
});

test("a socket that outlasts a time offline counts one recovery, once it answers", async () => {
  const recovered = vi.fn();
  socket.onRecovery(recovered);
  tab.dispatchEvent(new Event("online"));
  expect(recovered).not.toHaveBeenCalled();
  await FakeSocket.last.say({ type: "pong" });
  await FakeSocket.last.say({ type: "pong" });
  expect(recovered).toHaveBeenCalledOnce();
  expect(FakeSocket.all).toHaveLength(1);
});

test("the session is checked only when the server turns it away", async () => {
  await drop(1013);
  expect(checkSession).not.toHaveBeenCalled();
  await drop(4403);
  expect(checkSession).toHaveBeenCalledOnce();
});

test.each([
  ["UNAVAILABLE", { tries: 2, ended: 0 }],
  ["GAME_NOT_FOUND", { tries: 1, ended: 1 }],
])("a subscription that is refused with %s has %o", async (code, expected) => {
  const { sink } = await listen();
  const [id] = subscriptionIds();
  await FakeSocket.last.say({ type: "next", id, payload: { errors: [{ message: "no", extensions: { code } }] } });
  await FakeSocket.last.say({ type: "complete", id });
  await pass(4000);
  expect({ tries: subscriptionIds().length, ended: sink.complete.mock.calls.length }).toEqual(expected);
});
