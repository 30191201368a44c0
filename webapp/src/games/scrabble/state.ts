import type { ResultOf } from "gql.tada";
import { graphql } from "../../api/graphql.ts";

export const PlayFields = graphql(`
  fragment PlayFields on ScrabblePlay { score bonus tiles { row column letter blank } words { text score valid } }
`);

export const TurnFields = graphql(
  "fragment TurnFields on ScrabbleTurn { seat kind exchanged leftover badWords score total play { ...PlayFields } }",
  [PlayFields],
);

export const ScrabbleState = graphql(
  `fragment ScrabbleState on Scrabble {
    board rack tilesInBag unseenTiles canExchange passEndsGame lexicon language
    challenges canChallenge lastPlayWentOut
    turnCount turns(last: $lastLines) { ...TurnFields }
    casual
    help { seat after hints takeBacks }
    hint { kind row column down length exchangedTiles isWhole play { ...PlayFields } }
  }`,
  [TurnFields, PlayFields],
);

export type Scrabble = ResultOf<typeof ScrabbleState>;
export type Turn = ResultOf<typeof TurnFields>;
export type Play = ResultOf<typeof PlayFields>;
export type PlacedTile = Play["tiles"][number];

/** How a rack writes a blank. */
export const blank = "?";

export const boardSize = 15;
export const rackSize = 7;
