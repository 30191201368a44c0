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
  /** Such as "3W". */
  mark: string;
  /** Such as "triple word". */
  name: string;
}

export interface Rules {
  premiumAt(square: Square): Premium | undefined;
  pointsOf(face: string): number | undefined;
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
        const [initial, unit] = found.wordMultiplier > 1 ? ["W", "word"] : ["L", "letter"];
        return { mark: `${times}${initial}`, name: `${times === 2 ? "double" : "triple"} ${unit}` };
      },
      pointsOf: (face) => rules?.tiles.find(({ letter }) => letter === face)?.value,
    }),
    [rules],
  );
}
