import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { client } from "../../api/client.ts";
import { graphql } from "../../api/graphql.ts";
import { type Square, sameSquare } from "../../ui/square.ts";
import { blank, type Scrabble } from "./state.ts";
import { useFixedQuery } from "./useFixedQuery.ts";

const RulesQuery = graphql(`
  query ScrabbleRules($lexicon: ID!) {
    scrabbleRules(lexicon: $lexicon) {
      premiumSquares { row column letterMultiplier wordMultiplier }
      tiles { letter face value count }
    }
  }
`);

interface Premium {
  /** Such as "3W", in every language. */
  kind: string;
  /** What is printed on the square. */
  mark: string;
  /** Such as "triple word". */
  name: string;
}

export interface Rules {
  /** The language of the tiles, as a tag such as "es". */
  language: string;
  /** The letters in order, one character each, as boards and racks write them. */
  alphabet: string[];
  /** What is printed on these tiles, which is their letters unless one is a tile such as the Spanish CH. */
  spell(letters: string): string;
  /** The letter of each tile that has two printed on it, by those two. */
  pairs: Record<string, string>;
  premiumAt(square: Square): Premium | undefined;
  pointsOf(face: string): number | undefined;
  /** How many tiles of this kind the set has. */
  countOf(face: string): number;
}

type Kind = { letter: string; face: string };

function spelling(kinds: Kind[] = []): Rules["spell"] {
  return (letters) => [...letters].map((each) => kinds.find(({ letter }) => letter === each)?.face ?? each).join("");
}

/** `Rules.spell` outside a component. It relies on a table having asked for the rules. */
export function knownSpelling(lexicon: string): Rules["spell"] {
  const known = () => client.readQuery(RulesQuery, { lexicon }, { requestPolicy: "cache-only" });
  return (letters) => spelling(known()?.data?.scrabbleRules.tiles)(letters);
}

function wordPremium(times: number): Premium {
  const mark = t({ message: `${times}W`, comment: "On a square that multiplies a word. Two characters fit." });
  return { kind: `${times}W`, mark, name: times === 2 ? t`double word` : t`triple word` };
}

function letterPremium(times: number): Premium {
  const mark = t({ message: `${times}L`, comment: "On a square that multiplies a letter. Two characters fit." });
  return { kind: `${times}L`, mark, name: times === 2 ? t`double letter` : t`triple letter` };
}

/** The premium squares and a word list's tiles, as the server gives them. Until it has, there are none. */
export function useRules({ lexicon, language }: Pick<Scrabble, "lexicon" | "language">): Rules {
  const rules = useFixedQuery({ query: RulesQuery, variables: { lexicon } }).answer?.scrabbleRules;
  return useMemo(() => {
    const kinds = new Map(rules?.tiles.map((kind) => [kind.letter, kind]));
    return {
      language,
      alphabet: [...kinds.keys()].filter((letter) => letter !== blank),
      spell: spelling(rules?.tiles),
      pairs: Object.fromEntries(
        [...kinds.values()].flatMap(({ letter, face }) => (face === letter ? [] : [[face, letter]])),
      ),
      premiumAt(square) {
        const found = rules?.premiumSquares.find((each) => sameSquare(each, square));
        if (!found) return undefined;
        const times = Math.max(found.wordMultiplier, found.letterMultiplier);
        return found.wordMultiplier > 1 ? wordPremium(times) : letterPremium(times);
      },
      pointsOf: (face) => kinds.get(face)?.value,
      countOf: (face) => kinds.get(face)?.count ?? 0,
    };
  }, [rules, language]);
}
