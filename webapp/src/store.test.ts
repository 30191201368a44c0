import { beforeEach, expect, test, vi } from "vitest";
import { createPreference, createRecords } from "./store.ts";
import { fakeBrowser } from "./testing/browser.ts";

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
  browser.openTab();
});

test("a preference takes effect where storage is full", () => {
  vi.spyOn(browser.storage, "setItem").mockImplementation(() => {
    throw new Error("full");
  });
  const theme = createPreference("theme", ["light", "dark"]);
  const seen: string[] = [];
  theme.subscribe(() => seen.push(theme.get()));
  theme.set("dark");
  expect(seen).toEqual(["dark"]);
});

test("a damaged record hides no other", () => {
  localStorage.setItem("parlor.note.a", "{");
  localStorage.setItem("parlor.note.b", "null");
  localStorage.setItem("parlor.note.c", '{"text":"kept"}');
  expect(createRecords("note").get()).toEqual([{ text: "kept" }]);
});
