import { squaresThatAre } from "./support/scrabble.ts";
import { expect, test } from "./support/test.ts";
import type { Visitor } from "./support/visitor.ts";

const moves = ({ page }: Visitor) => page.getByRole("list", { name: "Best moves" }).getByRole("button");

test("a position is set up by taps, analysed, and shared by its address", async ({ ada, bob }) => {
  await ada.open("/");
  await ada.press(ada.link("Free board"));
  for (const key of ["C", "Blank", "A", "X", "Erase", "T"]) await ada.press(key);
  await expect(ada.page.locator(".board .tile")).toHaveText(["C3", "A", "T1"]);
  await ada.press("Quick analysis");
  await expect(ada.toast).toHaveText("Put some tiles on the rack first.");
  for (const key of "QQ") await ada.press(key);
  await expect(ada.toast).toHaveText("No Q is left in the set.");
  await ada.page.keyboard.type("uizers");
  await expect(ada.button("Rack: Q U I Z E R S")).toBeVisible();
  await ada.page.getByLabel("Opponent’s score").fill("900");

  await ada.press("Quick analysis");
  await expect(moves(ada)).toHaveCount(10);
  await expect(moves(ada).first()).toContainText(/Score \d+, Keeps/);
  await ada.press(moves(ada).nth(1));
  await expect(ada.page.locator(".caption")).toContainText(`${await moves(ada).nth(1).locator("b").innerText()}:`);
  await expect(squaresThatAre(ada, "suggested").first()).toBeInViewport();
  await expect(moves(ada).nth(1)).toBeInViewport();

  await ada.press("Deep analysis");
  await bob.page.goto(ada.page.url());
  await expect(moves(bob).first()).toContainText("Wins 0%");
  await expect(bob.square(8, 9)).toHaveAccessibleName(/blank as A/);
  await bob.press("Clear the position");
  await expect(bob.page.locator(".board .tile")).toHaveCount(0);
  await bob.page.goBack();
  await expect(bob.page.getByLabel("Opponent’s score")).toHaveValue("900");
});

test("the free board takes Spanish tiles, and says what is wrong with a position", { tag: "@anyScreen" }, async ({
  ada,
}) => {
  await ada.open("/board?board=15-15-7CA");
  await expect(ada.heading("This position can’t be read")).toBeVisible();
  await ada.open("/board?words=unknown&rack=ZZ&analysis=quick");
  await expect(ada.page.getByText("doesn’t have that position’s word list")).toBeVisible();
  await expect(ada.page.locator(".caption")).toContainText(/\bZ\b/);

  await ada.press("Clear the position");
  await ada.page.getByLabel("Word list").selectOption("Spanish");
  await expect(ada.button("RR")).toBeVisible();
  await ada.press(ada.square(7, 8));
  await ada.press(ada.square(7, 8));
  await ada.page.keyboard.type("churro");
  await expect(ada.page.locator(".board .tile")).toHaveText(["CH5", "U1", "RR8", "O1"]);
  await ada.press("Rack: empty");
  await ada.page.keyboard.type("s");
  await ada.press("Quick analysis");
  await expect(moves(ada).filter({ hasText: "H7 CHURROS" })).toBeVisible();
});

test("CH can be typed when every C is used, and a C alone is still refused", async ({ ada }) => {
  await ada.open("/board");
  await ada.page.getByLabel("Word list").selectOption("Spanish");
  await expect(ada.button("CH")).toBeVisible();
  await ada.press(ada.square(1, 1));
  await ada.page.keyboard.type("ccccch");
  await expect(ada.page.locator(".board .tile")).toHaveText(["C3", "C3", "C3", "C3", "CH5"]);
  expect(await ada.toast.count()).toBe(0);
  await ada.page.keyboard.type("c");
  await expect(ada.toast).toHaveText("No C is left in the set.");
});
