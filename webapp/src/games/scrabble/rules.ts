import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { graphql } from "../../api/graphql.ts";
import { type Square, sameSquare } from "../../ui/square.ts";
import { useFixedQuery } from "./useFixedQuery.ts";

const RulesQuery = graphql(`
  query ScrabbleRules {
    scrabbleRules { premiumSquares { row column letterMultiplier wordMultiplier } tiles { letter value } }
  }
`);

export interface Premium {
  /** Such as "3W", in every language. */
  kind: string;
  /** What is printed on the square. */
  mark: string;
  /** Such as "triple word". */
  name: string;
}

export interface Rules {
  premiumAt(square: Square): Premium | undefined;
  pointsOf(face: string): number | undefined;
}

function wordPremium(times: number): Premium {
  const mark = t({ message: `${times}W`, comment: "On a square that multiplies a word. Two characters fit." });
  return { kind: `${times}W`, mark, name: times === 2 ? t`double word` : t`triple word` };
}

function letterPremium(times: number): Premium {
  const mark = t({ message: `${times}L`, comment: "On a square that multiplies a letter. Two characters fit." });
  return { kind: `${times}L`, mark, name: times === 2 ? t`double letter` : t`triple letter` };
}

/** The premium squares and tile values, as the server gives them. Until it has, there are none. */
export function useRules(): Rules {
  const rules = useFixedQuery({ query: RulesQuery }).answer?.scrabbleRules;
  return useMemo(
    () => ({
      premiumAt(square) {
        const found = rules?.premiumSquares.find((each) => sameSquare(each, square));
        if (!found) return undefined;
        const times = Math.max(found.wordMultiplier, found.letterMultiplier);
        return found.wordMultiplier > 1 ? wordPremium(times) : letterPremium(times);
      },
      pointsOf: (face) => rules?.tiles.find(({ letter }) => letter === face)?.value,
    }),
    [rules],
  );
}
