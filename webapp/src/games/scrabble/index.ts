import { lazy } from "react";
import { defineGame, type ScoreTable } from "../definition.ts";
import { Art } from "./Art.tsx";
import { lastDeed, narrate } from "./narration.ts";
import { Options } from "./Options.tsx";
import { type Scrabble, ScrabbleState } from "./state.ts";

const scoreTable: ScoreTable = { kind: "SCRABBLE", title: "Scrabble", unit: "Points" };

export const scrabble = defineGame<Scrabble>({
  kind: "SCRABBLE",
  title: "Scrabble",
  tagline: "The crossword game, for two to four.",
  cloth: "green",
  Art,
  emblem: "S",
  starts: [
    { label: "Play the computer", settings: { opponents: ["EASY_BOT"] } },
    { label: "Invite a friend", settings: { opponents: ["HUMAN"] } },
  ],
  optionsLabel: "Levels, players, time limits",
  Options,
  state: ScrabbleState,
  Table: lazy(() => import("./Table.tsx")),
  Review: lazy(() => import("./Review.tsx")),

  turnNote: ({ state }) => `${state.tilesInBag} in the bag`,
  lastMove({ state }, nameOf) {
    const turn = lastDeed(state.turns);
    return turn ? narrate(turn, nameOf(turn.seat)) : "";
  },
  ending({ state, seats }, nameOf) {
    const wentOut = state.turns.find(({ kind }) => kind === "RACK_BONUS");
    const cause = wentOut ? `${nameOf(wentOut.seat)} played the last tile` : "Three rounds passed without a word";
    const scores = seats.map(({ score }) => score ?? 0).sort((a, b) => b - a);
    const tieBroken = scores[0] === scores[1] && seats.some(({ result }) => result === "WON");
    return `${cause}, and it ended ${scores.join(" to ").replaceAll("-", "−")}.${tieBroken ? " The score before leftover tiles broke the tie." : ""}`;
  },
  scoreTables: [scoreTable],
  scoreTableOf: () => scoreTable,
});
