import { misses, solve } from "./support/hangman.ts";
import { expect, test } from "./support/test.ts";
import { startGame } from "./support/visitor.ts";

test("a win on the on-screen keys is congratulated, and saved under a prefilled name", async ({ ada, ownServer }) => {
  await ownServer([ada]);
  await ada.becomeGuest("Ada");
  await ada.open("/");
  await ada.start("Hangman", "Classic phrases");
  await expect(ada.page.getByRole("group", { name: "Letters and digits" })).toHaveText(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
  );
  for (const key of "9RE") await ada.press(key);
  await expect(ada.announcements).toContainText("E is a");
  await expect(ada.button("9, miss")).toBeDisabled();

  const { phrase, rest } = await solve(ada, await ada.gameId());
  for (const key of rest.toUpperCase()) {
    await ada.press(key);
    await expect(ada.button(`${key}, hit`).locator(".icon")).toBeVisible();
  }
  await expect(ada.heading("Congratulations, you won!")).toBeVisible();
  await expect(ada.page.getByLabel("Name for the top scores")).toHaveValue("Ada");
  await ada.press("Save score");
  const tries = 1 + [..."re"].filter((letter) => !phrase.includes(letter)).length;
  await expect(ada.region("Top scores: Hangman: classic phrases").getByRole("row").last()).toHaveText(`1Ada${tries}`);
  await expect(ada.button("Save score")).toBeHidden();
});

test("five typed misses draw the gallows step by step and reveal the phrase", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  await ada.sit(await ada.create({ kind: "HANGMAN" }));
  for (const [index, key] of [...misses].entries()) {
    await ada.page.keyboard.press(key);
    await expect(ada.page.locator(".gallows .drawn")).toHaveCount(index + 1);
    if (index > 0) continue;
    await ada.page.keyboard.press(key.toUpperCase());
    await expect(ada.toast).toHaveText("You’ve already tried Q.");
  }
  await expect(ada.region("Result")).toContainText("You lost");
  await expect(ada.page.locator(".phrase")).toHaveText(/^(3DHUBS|MARVIN|PRINT|FILAMENT|ORDER|LAYER)$/);
  await ada.press("Play again");
  await expect(ada.page.getByRole("img", { name: "Gallows: 0 of 5 parts drawn" })).toBeVisible();
});

test("a friend guesses my own phrase by link while I watch, unranked", async ({ ada, bob }) => {
  await ada.open("/");
  await ada.start("Hangman", /Set a phrase/);
  await ada.choose("My own");
  await ada.page.getByLabel("Your secret phrase").fill("?!");
  await ada.press("Start game");
  await expect(ada.page.locator(".refusal")).toContainText(/phrase/i);
  await ada.page.getByLabel("Your secret phrase").fill("Tea for 2");
  await ada.press("Start game");

  await bob.sit(await ada.gameId());
  await bob.page.getByLabel(/Your name/).fill("Bob");
  await bob.press("Take the seat");
  await bob.press("T");
  await expect(ada.page.getByRole("img", { name: /^Phrase: T, blank, blank; next word: blank/ })).toBeVisible();
  await expect(ada.button("E")).toBeDisabled();
  // Typed faster than the server answers: no key may be lost.
  await bob.page.keyboard.type("eafor2");
  await expect(bob.heading("Congratulations, you won!")).toBeVisible();
  await expect(ada.region("Result")).toContainText("Bob won“tea for 2” was found with no misses.");
  await expect(bob.button("Save score")).toBeHidden();
});

test("setting a phrase opens on its field, takes it as typed, and shows it to the setter alone", async ({
  ada,
  bob,
}) => {
  await ada.open("/");
  await ada.start("Hangman", /Set a phrase/);
  // Sixty characters once the accents are composed and the spaces single.
  await ada.page
    .getByLabel("Your secret phrase")
    .fill(`Don’t  stop ${"crème-brûlée ".repeat(3)}merry, go!`.normalize("NFD"));
  await ada.press("Start game");
  await expect(ada.page.getByText(/^Your phrase: “don't stop crème-brûlée .* merry, go!”$/)).toBeVisible();
  await bob.sit(await ada.gameId());
  await expect(bob.page.locator("main")).not.toContainText("merry");
});

test("punctuation shows from the start, and a key that finds only accented letters is a hit", async ({ ada, bob }) => {
  await bob.sit(await startGame(ada, bob, { kind: "HANGMAN", hangman: { phrase: "L’été, süß!" } }));
  const phrase = bob.page.getByRole("img", { name: /^Phrase/ });
  await expect(phrase).toHaveText("',!");
  await bob.page.keyboard.type("se");
  await expect(bob.announcements).toContainText("E is a hit.");
  await expect(bob.button("E, hit")).toBeVisible();
  await expect(phrase).toHaveText("'ÉÉ,Sß!");
  await expect(phrase).toHaveAccessibleName(
    "Phrase: blank, apostrophe, É, blank, É, comma; next word: S, blank, ß, exclamation mark",
  );
});
