import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import type { Square } from "../../src/ui/square.ts";
import { solve } from "../support/hangman.ts";
import { bestPlay, playByApi, playOn, positionOf } from "../support/scrabble.ts";
import { Server } from "../support/server.ts";
import { browsers } from "./drivers.ts";
import { guestAt, Player } from "./player.ts";

const enter = "\uE007";
const result = "[aria-label=Result]";
const square = ({ row, column }: Square) => `[data-row="${row}"][data-column="${column}"]`;

for (const { name, start, missing, packages } of browsers) {
  test.describe(name, () => {
    const cleanups: (() => unknown)[] = [];
    let server: Server;
    let player: Player;

    test.beforeAll(async () => {
      if (missing) {
        const problem = `${name} was not found. On Debian, install ${packages}.`;
        if (process.env.CI) throw new Error(problem);
        console.log(`Skipped the tests in ${name}: ${problem}`);
        test.skip();
      }
      const defer = (step: () => unknown) => cleanups.unshift(step);
      server = await Server.launch();
      const home = mkdtempSync(join(tmpdir(), "parlor-browser-"));
      const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
      defer(() => Promise.all([server.dispose(), proxy.close(), rmSync(home, { recursive: true, maxRetries: 10 })]));
      await once(proxy, "listening");

      const driver = await start({ home, defer, proxyPort: (proxy.address() as AddressInfo).port });
      console.log(`${name} ${driver.version}`);
      player = new Player(driver, server.url);
      await player.open("/");
      await player.boxOf("h1");
      await player.api("mutation { signInAsGuest { expiresAt } }");
    });

    test.afterAll(async () => {
      for (const step of cleanups) await step();
    });

    async function sit(input: object): Promise<string> {
      const { createGame } = await player.api<{ createGame: { id: string } }>(
        "mutation($input: CreateGameInput!) { createGame(input: $input) { id } }",
        { input },
      );
      await player.open(`/play/${createGame.id}`);
      return createGame.id;
    }

    test("Hangman is won by clicking and typing", async () => {
      const id = await sit({ kind: "HANGMAN" });
      await player.press(".keys [aria-label=R]");
      await player.type("e");
      await player.expectText('[aria-label="Game announcements"]', "E is a");
      await player.type((await solve(player, id)).rest);
      await player.expectText(result, "you won");
    });

    test("Tic-Tac-Toe is won at one screen", async () => {
      await sit({ kind: "TIC_TAC_TOE", opponents: ["SELF"] });
      for (let turn = 0; turn < 5; turn++) {
        await player.press(`${square({ row: 1 + (turn % 2), column: 1 + (turn >> 1) })}[aria-disabled=false]`);
      }
      await player.expectText(result, "X won");
    });

    test("Scrabble is dragged, reloaded, zoomed, and followed to its end", async () => {
      const friend = await guestAt(server);
      async function deal() {
        const id = await sit({ kind: "SCRABBLE" });
        await friend.api("mutation($id: ID!) { joinGame(gameId: $id) { id } }", { id });
        const position = await positionOf(player, id);
        if (!position.myTurn) await playByApi(friend, id, undefined);
        const play = !position.rack.includes("?") && (await bestPlay(player, position));
        return play ? { id, play } : undefined;
      }
      let dealt = await deal();
      while (!dealt) dealt = await deal();
      const { id, play } = dealt;
      await player.expectText(".turn-line", "Your turn");

      for (const tile of play.tiles) await player.press(`.rack [aria-label^="${tile.letter},"]`, square(tile));
      await player.expectText(".preview", `= ${play.score} point`);
      await player.open(`/play/${id}`);
      await player.expectText(".preview", `= ${play.score} point`);

      const whole = await player.boxOf(".board");
      expect(whole.height).toBeCloseTo(whole.width, -1);
      await player.boxOf(".control.play");
      await player.press('[aria-label="Zoom in"]');
      await player.boxOf('[aria-label="Zoom out"]');
      expect((await player.boxOf(square({ row: 8, column: 8 }))).width).toBeCloseTo((whole.width / 15) * 2, 0);
      await player.type(enter);
      await player.expectText(".log", `+${play.score}`);

      await playOn([friend, player], id);
      await player.expectText(result, "it ended");
    });
  });
}
