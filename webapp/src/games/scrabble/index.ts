import { lazy } from "react";
import { defineGame, type ScoreTable } from "../definition.ts";
import { Art } from "./Art.tsx";
import { dropouts, ending } from "./ending.ts";
import { type Move, submitMove } from "./moves.ts";
import { lastDeed, narrate } from "./narration.ts";
import { Seating } from "./Seating.tsx";
import { type Scrabble, ScrabbleState } from "./state.ts";

const scoreTable: ScoreTable = {
  kind: "SCRABBLE",
  title: "Scrabble",
  unit: "Points",
  proviso: "It must be played to its end: a win by resignation or on time doesn’t count.",
};

export const scrabble = defineGame<Scrabble, Move>({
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
  optionsLabel: "Players, one screen, time limits",
  Options: Seating,
  state: ScrabbleState,
  Table: lazy(() => import("./Table.tsx")),
  submit: submitMove,
  Review: lazy(() => import("./Review.tsx")),

  turnNote: ({ state }) => `${state.tilesInBag} in the bag`,
  lastMove({ state }, nameOf) {
    const turn = lastDeed(state.turns);
    return turn ? narrate(turn, nameOf(turn.seat)) : "";
  },
  ending,
  dropouts,
  scoreTables: [scoreTable],
  scoreTableOf: () => scoreTable,
});
