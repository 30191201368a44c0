import { expect, test } from "vitest";
import type { Player } from "../api/game.ts";
import { account, guest } from "../testing/games.ts";
import { speak } from "../testing/speak.ts";
import { playerName } from "./players.ts";

const namesOf = (...company: Player[]) => company.map((player) => playerName(player, company));

test("a name that could be nobody else's stands alone", () => {
  expect(namesOf(guest("Ann"), guest("Борис"), account("Cy"), guest("Former player", "deleted"))).toEqual([
    "Ann",
    "Борис",
    "Cy",
    "Former player",
  ]);
});

test("guests are told from each other and from the account of that name", () => {
  expect(namesOf(account("Ann"), guest("Ann", "k3fabc"), guest("ánn.", "q7zabc"))).toEqual([
    "Ann",
    "Ann (guest K3F)",
    "ánn. (guest Q7Z)",
  ]);
});

test.each(["Computer (hard)", "computer 2", "Cоmputer", "Ｙou", "Free seat", "Former player", "Ann (account)"])(
  "a guest called %s is marked as one",
  (name) => {
    expect(namesOf(guest(name, "k3fabc"))[0]).toMatch(/ \(guest K3F\)$/);
  },
);

test("a guest cannot take the words of the language shown, in which a deleted player is named too", async () => {
  await speak("fr");
  expect(namesOf(guest("Ordinateur", "k3fabc"), guest("toi", "q7zabc"), guest("Former player", "deleted"))).toEqual([
    "Ordinateur (invité K3F)",
    "toi (invité Q7Z)",
    "Ancien joueur",
  ]);
});

test("an account cannot pass for the computer either", () => {
  expect(namesOf(account("Computer"))).toEqual(["Computer (account)"]);
});
