import { CombinedError } from "urql";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Game, Player } from "../api/game.ts";
import { fakeBrowser, pass } from "../testing/browser.ts";
import { gameOf, guest } from "../testing/games.ts";
import type { Posted } from "./outbox.ts";

const [ada, bob] = [guest("Ada"), guest("Bob")];
const offline = () => new CombinedError({ networkError: new Error("offline") });
const refusal = (code: string) => new CombinedError({ graphQLErrors: [{ message: code, extensions: { code } }] });

/** One game of Ada's, behind the guards that the API promises. */
class Server {
  game = gameOf([{ player: ada, isMine: true }]);
  cookie = ada;
  line: "up" | "down" | "losing replies" = "up";
  played: unknown[] = [];
  private keys = new Set<string>();

  async submit({ move, guards }: Posted): Promise<Game> {
    if (this.line === "down") throw offline();
    if (this.cookie !== ada) throw refusal("FORBIDDEN");
    if (!this.keys.has(guards.idempotencyKey)) {
      if (guards.expectedVersion !== this.game.version) throw refusal("STALE_VERSION");
      if (move === "illegal") throw refusal("INVALID_VALUE");
      this.keys.add(guards.idempotencyKey);
      this.played.push(move);
      this.change({ playedAt: `after ${move}`, status: move === "winning" ? "FINISHED" : "IN_PROGRESS" });
    }
    if (this.line === "losing replies") throw offline();
    return this.game;
  }

  change(facts: Partial<Game> = {}) {
    this.game = { ...this.game, ...facts, version: this.game.version + 1 };
  }
}

let browser: ReturnType<typeof fakeBrowser>;
let server: Server;
let refusals: unknown[];

beforeEach(() => {
  browser = fakeBrowser();
  server = new Server();
  refusals = [];
  browser.answers.Position = () => ({ game: server.game });
  browser.answers.Me = () => ({ me: server.cookie });
});
afterEach(() => void vi.clearAllTimers());

async function openTab(viewer: Player = ada) {
  browser.openTab();
  const { session } = await import("../api/session.ts");
  const { startOutbox, post, unsentIn } = await import("./outbox.ts");
  (await import("./belongings.ts")).forgetOldBelongings();
  startOutbox({ submit: (posted) => server.submit(posted), refused: ({ move }) => refusals.push(move) });
  const signIn = (viewer: Player) => session.set({ status: "known", viewer });
  signIn(viewer);
  return {
    signIn,
    play(...moves: string[]) {
      const seen = server.game;
      for (const move of moves) post(seen, move);
    },
    unsent: () => unsentIn(server.game).map(({ move }) => move),
  };
}

async function reconnect() {
  server.line = "up";
  await pass(6000);
}

test("moves made faster than they are answered arrive in order", async () => {
  const tab = await openTab();
  tab.play("a", "b", "c");
  await pass();
  expect([server.played, tab.unsent(), refusals]).toEqual([["a", "b", "c"], [], []]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a move made offline is unsent after a reload, and then arrives", async () => {
  server.line = "down";
  (await openTab()).play("a", "b");
  await pass();
  browser.closeTabs();
  const reloaded = await openTab();
  expect(reloaded.unsent()).toEqual(["a", "b"]);
  await reconnect();
  expect([server.played, reloaded.unsent()]).toEqual([["a", "b"], []]);
});

test("a move whose reply is lost stops being unsent when the game shows it, and counts once", async () => {
  server.line = "losing replies";
  const tab = await openTab();
  tab.play("a", "b");
  await pass(2000);
  expect(tab.unsent()).toEqual(["b"]);
  await reconnect();
  expect([server.played, refusals]).toEqual([["a", "b"], []]);
});

test("two tabs both show a move, and it counts once", async () => {
  server.line = "down";
  const [first, second] = [await openTab(), await openTab()];
  first.play("a", "b");
  await pass();
  expect(second.unsent()).toEqual(["a", "b"]);
  server.change();
  await reconnect();
  expect([server.played, first.unsent(), second.unsent(), refusals]).toEqual([["a", "b"], [], [], []]);
});

test("a rename does not get a move refused", async () => {
  server.line = "down";
  const tab = await openTab();
  tab.play("a");
  server.change();
  expect(tab.unsent()).toEqual(["a"]);
  await reconnect();
  expect([server.played, refusals]).toEqual([["a"], []]);
});

test("a move is never played into another position", async () => {
  server.line = "down";
  const tab = await openTab();
  tab.play("a", "b");
  server.change({ playedAt: "after another device's move" });
  await reconnect();
  expect([server.played, tab.unsent(), refusals]).toEqual([[], [], ["a"]]);
});

test.each([
  ["illegal", [], ["illegal"]],
  ["winning", ["winning"], []],
])("the moves behind one that is %s are dropped", async (move, played, refused) => {
  const tab = await openTab();
  tab.play(move, "b");
  await pass();
  expect([server.played, tab.unsent(), refusals]).toEqual([played, [], refused]);
});

test("a move waits, unseen, while someone else has the cookie", async () => {
  server.line = "down";
  const tab = await openTab();
  tab.play("a");
  server.cookie = bob;
  await reconnect();
  expect([server.played, tab.unsent(), refusals]).toEqual([[], [], []]);

  server.cookie = ada;
  tab.signIn(ada);
  await pass(6000);
  expect(server.played).toEqual(["a"]);
});

test("a move whose player has been gone for a month is forgotten", async () => {
  server.line = "down";
  (await openTab()).play("a");
  await pass();
  browser.closeTabs();
  vi.setSystemTime(Date.now() + 31 * 86_400_000);
  await openTab(bob);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("moves are sent where storage is forbidden", async () => {
  vi.spyOn(browser.storage, "setItem").mockImplementation(() => {
    throw new Error("forbidden");
  });
  (await openTab()).play("a", "b");
  await pass();
  expect(server.played).toEqual(["a", "b"]);
});
