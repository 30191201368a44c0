import { expect, test } from "vitest";
import type { Standing } from "./tournament.ts";
import { namer, pointsOf, signed, winnersOf } from "./wording.ts";

function standing(number: number, name: string, rank: number, points: number, id = `id${number}`): Standing {
  const entrant = { number, entry: "PLAYING" as const, player: { id, name, isGuest: true } };
  return { entrant, rank, points, won: points, lost: 0, drawn: 0, spread: 0 };
}

const winners = (...standings: Standing[]) => winnersOf({ standings }, namer({ standings, latecomers: [] }));

test("points and spreads are written as on a club's wall chart", () => {
  expect([0, 0.5, 2, 10.5].map(pointsOf)).toEqual(["0", "½", "2", "10½"]);
  expect([-40, 0, 125].map(signed)).toEqual(["−40", "0", "+125"]);
});

test("everyone who ranks first with a point has won", () => {
  expect(winners(standing(1, "Ann", 1, 2), standing(2, "Bo", 2, 2))).toBe("Ann won the tournament");
  expect(winners(standing(1, "Ann", 1, 1), standing(2, "Bo", 1, 1))).toBe("Ann and Bo share first place");
  expect(winners(standing(1, "Ann", 1, 0), standing(2, "Bo", 1, 0))).toBe("The tournament ended with no winner");
});

test("a latecomer is told from an entrant of the same name, and deleted players have no tag", () => {
  const former = [3, 4].map((number) => standing(number, "Former player", 2, 0, "deleted"));
  const nameOf = namer({
    standings: [standing(1, "Ann", 1, 0), ...former],
    latecomers: [standing(2, "Ann", 1, 0).entrant],
  });
  expect([1, 2, 3, 4].map((number) => nameOf({ number }))).toEqual([
    "Ann (guest ID1)",
    "Ann (guest ID2)",
    "Former player",
    "Former player",
  ]);
});
