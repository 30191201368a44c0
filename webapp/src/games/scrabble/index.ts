import { t } from "@lingui/core/macro";
import { lazy } from "react";
import { lazyPart } from "../../ui/lazyPart.tsx";
import { askForOwnList } from "../../words/wordLists.ts";
import { defineGame, type ScoreTable } from "../definition.ts";
import { Art } from "./Art.tsx";
import { hintText } from "./casual/hint.ts";
import { takeBackNews } from "./casual/marks.ts";
import { dropouts, ending } from "./ending.ts";
import { type Move, submitMove } from "./moves.ts";
import { latest } from "./narration.ts";
import { knownSpelling } from "./rules.ts";
import { type Scrabble, ScrabbleState } from "./state.ts";
import { withWholeLog } from "./wholeLog.ts";

const scoreTable: ScoreTable = {
  kind: "SCRABBLE",
  byLanguage: true,
  title: () => t`Scrabble`,
  unit: () => t`Points`,
  proviso: () => t`It must be played to its end: a win by resignation or on time doesn’t count.`,
};

export const scrabble = defineGame<Scrabble, Move>({
  kind: "SCRABBLE",
  title: () => t`Scrabble`,
  tagline: () => t`The crossword game, for two to four.`,
  howToPlay: () => [
    t`Drag tiles from your rack to make a word, across or down. Then press the play button.`,
    t`The first word covers the star. Each later one joins the tiles on the board, and all that it forms must be words.`,
    t`Each tile scores its small number. A coloured square doubles or triples the letter or the word, and using all seven tiles adds 50.`,
    t`Stuck? Exchange tiles or skip a turn. When the tiles run out, the highest score wins.`,
  ],
  cloth: "green",
  Art,
  emblem: "S",
  starts: [
    { label: () => t`Play the computer`, settings: { opponents: ["EASY_BOT"] } },
    { label: () => t`Invite a friend`, settings: { opponents: ["HUMAN"] } },
  ],
  optionsLabel: () => t`Language, players, time limits`,
  Options: lazy(() => import("./Seating.tsx")),
  RulesChoice: lazy(() => import("./RulesChoice.tsx")),
  rulesFor: (rules, seats) => (seats > 2 ? { ...rules, scrabble: { ...rules.scrabble, challenges: "VOID" } } : rules),
  async withDefaults(settings) {
    const lexicon = settings.scrabble?.lexicon ?? (await askForOwnList())?.id;
    return { ...settings, scrabble: { ...settings.scrabble, lexicon } };
  },
  Terms: lazyPart(
    () => import("./Terms.tsx"),
    () => null,
  ),
  state: ScrabbleState,
  withWholeLog,
  Table: lazy(() => import("./Table.tsx")),
  submit: submitMove,
  Review: lazy(() => import("./review/GameReview.tsx")),
  tools: [
    {
      path: "/review",
      icon: "upload",
      label: () => t`Review a GCG file`,
      Page: lazy(() => import("./review/GcgPage.tsx")),
    },
    { path: "/board", icon: "board", label: () => t`Free board`, Page: lazy(() => import("./free/FreeBoardPage.tsx")) },
  ],

  turnNote: ({ state }) => t`${{ count: state.tilesInBag }} in the bag`,
  lastMove(game, nameOf) {
    if (game.state.hint) return hintText(game.state.hint, knownSpelling(game.state.lexicon));
    return takeBackNews(game, nameOf) ?? latest(game.state, nameOf);
  },
  ending,
  dropouts,
  optionsOf: ({ state: { lexicon, casual, challenges } }) => ({ scrabble: { lexicon, casual, challenges } }),
  scoreTables: [scoreTable],
  scoreTableOf: ({ state }) => (state.casual ? undefined : { ...scoreTable, language: state.language }),
});
