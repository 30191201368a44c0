import { expect } from "@playwright/test";
import { bubbles, chatButton, openChat, say, sayByApi } from "./chat.ts";
import { guessByApi, misses, winByApi } from "./hangman.ts";
import { block } from "./network.ts";
import { bestPlay, deal, playOn, positionOf, preview, typeTiles } from "./scrabble.ts";
import { startGame, type Visitor } from "./visitor.ts";

/** Called on each screen, with the visitor who is looking at it. */
export type Look = (screen: string, visitor: Visitor) => Promise<void>;

/** Between them, these tours show every screen of the app. They expect a server with no games yet. */
export const tours: Record<string, (ada: Visitor, bob: Visitor, look: Look) => Promise<void>> = {
  async "around the games"(ada, bob, look) {
    await ada.open("/");
    await expect(ada.region("Open games")).toContainText("Nobody is waiting");
    await look("home-empty", ada);
    await ada.start("Scrabble", /time limits/);
    await ada.choose("Three");
    await ada.page.getByLabel("Who to invite").selectOption("Someone by username");
    await look("new-game", ada);
    await ada.open("/nowhere");
    await expect(ada.heading(/no such page/)).toBeVisible();
    await look("not-found", ada);
    await ada.open("/sign-up");
    await expect(ada.button("Create account")).toBeVisible();
    await look("sign-up", ada);
    await ada.press(ada.link("Sign in instead"));
    await ada.page.getByLabel("Username").fill("nobody");
    await ada.page.getByLabel("Password").fill("not a password");
    await ada.press("Sign in");
    await expect(ada.page.locator(".refusal")).toBeVisible();
    await look("sign-in", ada);

    await ada.enter("signUp", "Ada");
    await startGame(ada, bob, { kind: "TIC_TAC_TOE", turnSeconds: 86_400 });
    await playOn([ada, bob], (await deal(ada, bob)).id, 3);
    for (let game = 0; game < 2; game++) await ada.create({ kind: "HANGMAN" });
    await bob.create({ kind: "SCRABBLE", visibility: "PUBLIC" });
    for (const user of ["Ada", "Grace", "Alan", "Edsger"])
      await ada.act("submitScore", await winByApi(ada), `user: "${user}"`);
    const { player } = await bob.api<{ player: { id: string } }>('{ player(username: "Ada") { id } }');
    await bob.create({ kind: "SCRABBLE", opponents: ["HUMAN", "EASY_BOT"], invite: [player.id], turnSeconds: 86_400 });
    await ada.open("/");
    await expect(ada.button("Invite Bob to Scrabble")).toBeVisible();
    await expect(ada.region("Open games")).toContainText("Bob");
    await expect(ada.region("Finished games")).toContainText("You won");
    await look("home", ada);
    await ada.press("Bob No finished games yet.");
    await look("person", ada);
    await ada.confirm("Block Bob");
    await ada.confirm("Block");
    await ada.press(ada.page.getByText("Blocked players"));
    await look("blocked", ada);
    await ada.press("Unblock Bob");
    await ada.press(ada.link("Scores"));
    await expect(ada.page.getByRole("rowheader", { name: "Grace" })).toBeVisible();
    await look("scores", ada);

    await ada.press(ada.link(/your account/));
    await ada.page.getByLabel("Token name").fill("Kitchen bot");
    await ada.press("Create token");
    await expect(ada.button("Copy token")).toBeVisible();
    await look("new-token", ada);
    await ada.confirm("Close");
    await expect(ada.button("Revoke Kitchen bot")).toBeVisible();
    await look("account", ada);
    await bob.open("/account");
    await expect(bob.region("Hangman results")).toBeVisible();
    await look("account-guest", bob);
    await bob.press("Use on another device");
    await expect(bob.page.locator(".qr-code svg")).toBeVisible();
    await look("device-link", bob);
    await bob.open("/link#unknown");
    await bob.press(bob.page.getByRole("checkbox"));
    await look("link", bob);
    await bob.open("/");
    await bob.press("Invite by username");
    await bob.page.getByLabel("Their username").fill("Ada");
    await bob.press("Find");
    await expect(bob.page.getByRole("dialog")).toContainText("invite Ada");
    await look("by-username", bob);
  },

  async "the small games"(ada, bob, look) {
    await ada.becomeGuest("Ada");
    const hangman = await ada.create({ kind: "HANGMAN" });
    await guessByApi(ada, hangman, `re${misses.slice(3)}`);
    await ada.sit(hangman);
    await look("hangman", ada);
    await ada.page.keyboard.type(misses.slice(0, 3));
    await expect(ada.region("Result")).toContainText("You lost");
    await look("hangman-lost", ada);
    await ada.sit(await winByApi(ada));
    await look("hangman-won", ada);

    const id = await ada.create({ kind: "TIC_TAC_TOE", turnSeconds: 300 });
    await ada.sit(id);
    await ada.press("QR code");
    await expect(ada.page.getByRole("img", { name: /QR code/ })).toBeVisible();
    await look("invite", ada);
    await bob.sit(id);
    await look("invited", bob);
    await bob.becomeGuest("Bob");
    await bob.act("joinGame", id);
    const mark = (visitor: Visitor, row: number, column: number) =>
      visitor.act("placeMark", id, `row: ${row} column: ${column}`);
    await mark(ada, 2, 2);
    await mark(bob, 1, 2);
    await mark(ada, 1, 1);
    await mark(bob, 2, 1);
    await expect(ada.square(2, 1)).toHaveAccessibleName(/O$/);
    await look("tictactoe", ada);
    await ada.press("Resign");
    await look("resign", ada);
    await ada.confirm("Cancel");
    await ada.press(ada.square(3, 3));
    await expect(ada.region("Result")).toBeVisible();
    await look("tictactoe-won", ada);
    await bob.act("rematch", id);
    await expect(ada.button("Decline")).toBeVisible();
    await look("rematch-offered", ada);
    await bob.page.context().clearCookies();
    await bob.sit(id);
    await bob.press("Your game? Get your seat back");
    await bob.page.getByLabel("Which player are you?").selectOption("Bob");
    await look("lost-seat", bob);
  },

  async chat(ada, bob, look) {
    const over = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
    await bob.act("resign", over);
    await sayByApi(bob, over, "Good game! Shall we try Scrabble after dinner?");
    const { id } = await deal(ada, bob);
    await sayByApi(ada, id, "Good luck!");
    for (const text of ["You too. I have five vowels already.", "בהצלחה!"]) await sayByApi(bob, id, text);
    await ada.open("/");
    await expect(ada.region("Your games")).toContainText("2 new messages");
    await look("home-unread", ada);
    await ada.sit(id);
    await expect(chatButton(ada)).toHaveAccessibleName("Chat, 2 new messages");
    await look("chat-unread", ada);
    await openChat(ada);
    await block(ada, "SendMessage");
    await say(ada, "Aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaargh");
    await expect(bubbles(ada)).toHaveCount(4);
    await look("chat", ada);
  },

  async "the free board"(ada, _, look) {
    await ada.open("/board?rack=AEINRS%3F");
    await ada.press(ada.square(8, 6));
    await expect(ada.button("Q")).toBeVisible();
    await ada.page.keyboard.type("qu?ote");
    await look("free-board", ada);
    await ada.press("Deep analysis");
    await expect(ada.page.getByRole("list", { name: "Best moves" })).toBeVisible();
    await look("free-board-analysis", ada);
  },

  async Scrabble(ada, bob, look) {
    const { id, first, second } = await deal(ada, bob, (_, rack) => rack.includes("?"));
    await second.sit(id);
    await second.press(second.square(8, 8));
    await second.page.keyboard.type("?");
    await look("blank", second);

    await playOn([first, second], id, 10);
    await first.sit(id);
    await first.press("Exchange tiles");
    await first.press(first.page.getByRole("dialog").getByRole("button").first());
    await look("exchange", first);
    await first.confirm("Cancel");
    const play = await bestPlay(first, await positionOf(first, id));
    if (play) {
      await typeTiles(first, play.tiles);
      await expect(preview(first)).toContainText(`= ${play.score} point`);
    }
    await first.page.getByText("Unseen tiles").dispatchEvent("click");
    await look("scrabble", first);

    await playOn([first, second], id);
    await expect(first.region("Result")).toBeVisible();
    await look("scrabble-over", first);
    await first.press(first.link("Review the game"));
    await expect(first.region("Chance to win")).toBeVisible();
    await look("review-story", first);
    await first.press(first.region("The turns that mattered most").getByRole("link").first());
    await expect(first.region("This turn")).toBeVisible();
    await look("review", first);
    await first.press("Try this turn again");
    await look("review-retry", first);

    await first.open("/review");
    await first.page.getByLabel("Or paste its text").fill(">Ada: CAT");
    await first.press("Review the game");
    await expect(first.page.getByText(/^Line 1/)).toBeVisible();
    await look("gcg", first);

    await ada.open("/");
    await ada.start("Scrabble", /time limits/);
    await ada.choose("One, passed round");
    await look("new-game-one-screen", ada);
    await ada.confirm("Start game");
    await expect(ada.page.getByText(/^Pass the screen/)).toBeVisible();
    await look("handover", ada);
  },
};
