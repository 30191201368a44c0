import type { ResultOf } from "gql.tada";
import { graphql } from "../../../api/graphql.ts";
import type { NameOf } from "../../../play/seats.ts";
import { ChoiceFields } from "../analysis/choice.ts";
import type { Rules } from "../rules.ts";
import { blank, rackSize, TurnFields } from "../state.ts";

export const LineFields = graphql(
  `fragment LineFields on ScrabbleReviewTurn {
    number board rack leads equityLost winChances note
    turn { ...TurnFields }
    played { ...ChoiceFields }
    choices { ...ChoiceFields }
  }`,
  [TurnFields, ChoiceFields],
);

/** A line of the log: a turn, or something that is none, such as a challenge or an adjustment at the end. */
export type Line = ResultOf<typeof LineFields>;

interface ReviewedPlayer {
  name: string;
  score: number;
  /** Whether the reader may have played this seat, and so may want to find its better moves unaided. */
  isOwn: boolean;
}

/** A game to review, whether it was played here or read from a file. */
export interface GameRecord {
  lexicon: string;
  language: string;
  /** In seat order. */
  players: ReviewedPlayer[];
  nameOf: NameOf;
  lines: Line[];
  isComplete: boolean;
}

/** A play, an exchange or a pass. */
export interface Step extends Line {
  number: number;
  /** The lines up to the next turn. The first turn also has those before it. */
  asides: Line[];
  /** The mover's chance to win before the turn. */
  chanceBefore: number;
}

export function stepsOf(lines: Line[]): Step[] {
  const starts = lines.flatMap(({ number }, index) => (number ? index : []));
  return lines.flatMap((line, index) => {
    const { number, turn, winChances } = line;
    if (!number) return [];
    const around = lines.slice(number === 1 ? 0 : index, starts[number]);
    const chanceBefore = lines[index - 1]?.winChances[turn.seat - 1] ?? 1 / winChances.length;
    return { ...line, number, asides: around.filter((each) => each !== line), chanceBefore };
  });
}

/** How many tiles are in the bag before a turn, once the server has sent the tile set. */
export function bagBefore({ board, leads }: Step, { alphabet, countOf }: Rules): number | undefined {
  if (alphabet.length === 0) return undefined;
  const all = [...alphabet, blank].reduce((sum, letter) => sum + countOf(letter), 0);
  return Math.max(0, all - board.join("").replaceAll(".", "").length - (leads.length + 1) * rackSize);
}
