import { expect, test } from "./support/test.ts";
import { startGame, type Visitor } from "./support/visitor.ts";

async function finishedGame(ada: Visitor, bob: Visitor): Promise<string> {
  const id = await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await ada.act("resign", id);
  return id;
}

test("Play again on an older game starts a new one", async ({ ada }) => {
  await ada.becomeGuest("Ada");
  const first = await ada.create({ kind: "HANGMAN" });
  for (let id = first, games = 0; games < 2; games++) {
    if (id === first) await ada.act("resign", id);
    id = (await ada.api<{ rematch: { id: string } }>(`mutation { rematch(gameId: "${id}") { id } }`)).rematch.id;
    await ada.act("resign", id);
  }
  await ada.sit(first);
  await ada.press("Play again");
  await expect(ada.heading("Your turn")).toBeVisible();
});

test("a rematch is declined from the result, and whoever offered it is told", async ({ ada, bob }) => {
  const id = await finishedGame(ada, bob);
  await Promise.all([ada.sit(id), bob.sit(id)]);
  await ada.press("Rematch");
  await bob.press("Decline");
  await expect(bob.region("Result")).toContainText("You declined the rematch.");
  await expect(ada.heading("Bob declined the rematch")).toBeVisible();
  await ada.page.goBack();
  await expect(ada.region("Result")).toContainText("Bob declined the rematch.");

  await expect(bob.link("Play after all")).toBeVisible();
  await ada.press("Ask again");
  await expect(ada.heading("Waiting for Bob")).toBeVisible();
  await bob.press("Join the rematch");
  await expect(bob.heading("Your turn")).toBeVisible();
});

test("a rematch is declined from the home page", async ({ ada, bob }) => {
  await ada.act("rematch", await finishedGame(ada, bob));
  await Promise.all([ada.open("/"), bob.open("/")]);
  await bob.press(bob.link(/wants a rematch/));
  await bob.press("Decline");
  await expect(bob.region("Finished games")).toBeVisible();
  await expect(bob.region("Your games")).toBeHidden();
  await expect(ada.region("Your games")).toContainText("Bob declined the rematch");
});

test("a watcher follows the players to their rematch", async ({ ada, bob, newVisitor }) => {
  const id = await finishedGame(ada, bob);
  const carol = await newVisitor();
  await carol.sit(id);
  await ada.act("rematch", id);
  await bob.act("rematch", id);
  await carol.press(carol.link("Watch the rematch"));
  await expect(carol.heading("Bob’s turn")).toBeVisible();
});
