import { vi } from "vitest";

type Listener = (event: { data?: string; code?: number; reason?: string }) => void;
type Variables = Record<string, unknown>;
type Answer = (variables: Variables) => unknown;

/** A WebSocket whose other end is the test. */
export class FakeSocket {
  static readonly CLOSED = 3;
  static readonly CLOSING = 2;
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];

  readyState = FakeSocket.CONNECTING;
  sent: { type: string; id?: string }[] = [];
  onopen?: Listener;
  onmessage?: Listener;
  onclose?: Listener;

  constructor() {
    FakeSocket.all.push(this);
  }

  static get last(): FakeSocket {
    return FakeSocket.all.at(-1) as FakeSocket;
  }

  async accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.({});
    await vi.advanceTimersByTimeAsync(0);
    await this.say({ type: "connection_ack" });
  }

  async say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
    await vi.advanceTimersByTimeAsync(0);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close(code = 1006) {
    this.readyState = FakeSocket.CLOSED;
    this.onclose?.({ code, reason: "" });
  }
}

/** Thrown by an answer, it becomes a GraphQL error. Anything else that is thrown is a lost connection. */
export class Refusal extends Error {}

/** Stands in for a browser and its server, on fake timers. The test fills in an answer for each operation's name. */
export function fakeBrowser() {
  const answers: Record<string, Answer> = { ServerTime: () => ({ serverTime: new Date().toISOString() }) };
  vi.useFakeTimers();
  FakeSocket.all = [];
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("fetch", async (_: string, { body }: { body: string }) => {
    const { operationName, variables } = JSON.parse(body);
    try {
      return Response.json({ data: await (answers[operationName] as Answer)(variables) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return Response.json({ errors: [{ message: "refused", extensions: { code: error.message } }] });
    }
  });

  const stored: Record<string, string> = {};
  const channels: { onmessage?(): void }[] = [];
  const tabs: EventTarget[] = [];

  /** Modules that are imported after this belong to a new tab, which shares storage and channels with the others. */
  function openTab() {
    const tab = new EventTarget();
    tabs.push(tab);
    vi.resetModules();
    vi.stubGlobal("addEventListener", tab.addEventListener.bind(tab));
    vi.stubGlobal("document", Object.assign(new EventTarget(), { baseURI: "http://parlor.test/", hidden: false }));
    return tab;
  }

  function announce(key: string) {
    for (const tab of tabs) queueMicrotask(() => tab.dispatchEvent(Object.assign(new Event("storage"), { key })));
  }

  const storage = {
    getItem: (key: string) => stored[key] ?? null,
    setItem(key: string, value: string) {
      stored[key] = value;
      announce(key);
    },
    removeItem(key: string) {
      delete stored[key];
      announce(key);
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(stored, storage));
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      onmessage?(): void;
      constructor() {
        channels.push(this);
      }
      postMessage() {
        for (const channel of channels) if (channel !== this) channel.onmessage?.();
      }
    },
  );

  /** Stops everything that the open tabs were doing. Storage stays. */
  function closeTabs() {
    vi.clearAllTimers();
    tabs.length = 0;
    channels.length = 0;
  }
  return { answers, storage, openTab, closeTabs };
}

/** Lets this much time pass, and whatever was waiting for it run. */
export async function pass(milliseconds = 1) {
  await vi.advanceTimersByTimeAsync(milliseconds);
}
