import { expect, test } from "vitest";
import { fakeBrowser } from "../testing/browser.ts";

test("a deleted player's belongings go, and other players' stay", async () => {
  fakeBrowser().openTab();
  for (const kind of ["move", "draft", "message", "writing", "refusal"]) {
    localStorage.setItem(`parlor.${kind}.ada`, JSON.stringify({ playerId: "ada" }));
  }
  localStorage.setItem("parlor.draft.bob", JSON.stringify({ playerId: "bob" }));
  (await import("./belongings.ts")).forgetBelongingsOf("ada");
  expect(Object.keys(localStorage)).toEqual(["parlor.draft.bob"]);
});
