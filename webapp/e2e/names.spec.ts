import { boxOf } from "./support/fingers.ts";
import { expect, test } from "./support/test.ts";
import { startGame, type Visitor } from "./support/visitor.ts";

const seats = ({ page }: Visitor) => page.getByRole("list", { name: "Players" }).getByRole("listitem");

/** Makes two guests called Ann, and returns their tags. These differ: a pair whose ids begin alike is drawn again. */
async function twoAnns(...visitors: Visitor[]): Promise<string[]> {
  const tags: string[] = [];
  for (const visitor of visitors) {
    await visitor.page.context().clearCookies();
    await visitor.becomeGuest("Ann");
    const { me } = await visitor.api<{ me: { id: string } }>("{ me { id } }");
    tags.push(me.id.slice(0, 3).toUpperCase());
  }
  return new Set(tags).size === tags.length ? tags : twoAnns(...visitors);
}

test("Hebrew names keep their order in a sentence, and a flag stays whole", async ({ ada, bob, newVisitor }) => {
  const carol = await newVisitor();
  await Promise.all([ada.becomeGuest("🇳🇱 Jan"), bob.becomeGuest("דוד"), carol.becomeGuest("שרה")]);
  const id = await startGame(ada, bob, { kind: "SCRABBLE", opponents: ["HUMAN", "HUMAN", "EASY_BOT"] });
  await carol.act("joinGame", id);
  await ada.open("/");
  await expect(ada.page.locator(".masthead .avatar")).toHaveText("🇳🇱");
  const [first, second] = await ada.page.locator(".game-summary b").evaluate(({ firstChild: text }) =>
    ["ד", "ש"].map((letter) => {
      const range = new Range();
      const at = text?.textContent?.indexOf(letter) ?? 0;
      range.setStart(text as Node, at);
      range.setEnd(text as Node, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(first).toBeLessThan(second ?? 0);
});

test("two guests called Ann are told apart, in a game and between games", async ({ ada, bob, newVisitor }) => {
  const other = await newVisitor();
  const tags = await twoAnns(bob, other);
  await startGame(ada, bob, { kind: "TIC_TAC_TOE" });
  await startGame(ada, other, { kind: "TIC_TAC_TOE" });
  await ada.open("/");
  await expect(ada.page.locator(".game-summary b")).toHaveText(Array(2).fill(/with Ann \(guest \w{3}\)$/));
  expect(await ada.page.locator(".game-summary b").allTextContents()).toEqual(
    expect.arrayContaining(tags.map((tag) => expect.stringContaining(`(guest ${tag})`))),
  );
  await ada.sit(await startGame(bob, other, { kind: "TIC_TAC_TOE" }));
  await expect(seats(ada)).toHaveText(Array(2).fill(/Annguest \w{3}$/));
  await expect(seats(ada)).toContainText(tags);
  await expect(ada.heading(/^Ann \(guest \w{3}\)’s turn$/)).toBeVisible();
});

test("a guest passes neither for the computer nor for an account", async ({ ada, bob }) => {
  await ada.enter("signUp");
  await bob.becomeGuest("Computer (hard)");
  const id = await startGame(bob, ada, { kind: "TIC_TAC_TOE" });
  await Promise.all([ada.sit(id), bob.sit(id)]);
  await expect(ada.heading(/^Computer \(hard\) \(guest \w{3}\)’s turn$/)).toBeVisible();
  await expect(seats(ada).first()).toContainText("guest");
  await expect(seats(bob).last()).not.toContainText("guest");
});

test("among three, everyone can see who they are, who is out and who won", async ({ ada, bob, newVisitor }) => {
  const carol = await newVisitor();
  await carol.becomeGuest("Carol");
  const id = await startGame(ada, bob, { kind: "SCRABBLE", opponents: ["HUMAN", "HUMAN"] });
  await carol.act("joinGame", id);
  await Promise.all([bob.act("resign", id), carol.act("resign", id)]);
  await ada.sit(id);
  const notes = seats(ada).locator("small");
  await expect(notes).toHaveText(["you · winner", "guest · out", "guest · out"]);
  for (const note of await notes.all()) {
    await expect(note).toHaveCSS("clip-path", "none");
    expect((await boxOf(note)).height).toBeGreaterThan(9);
  }
});
