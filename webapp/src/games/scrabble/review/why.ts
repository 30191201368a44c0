import { plural, t } from "@lingui/core/macro";
import { type Choice, scoreOf } from "../analysis/choice.ts";
import { nameOf, spellTiles } from "../analysis/notation.ts";
import type { Rules } from "../rules.ts";
import { blank } from "../state.ts";

interface Setting {
  board: string[];
  rules: Pick<Rules, "spell">;
  /** Nothing is drawn then, so a leave is not judged by what it may become. */
  bagIsEmpty: boolean;
}

/** One sentence on the larger part of a better move's advantage: its score, or the tiles that it keeps. */
export function whyBetter(better: Choice, played: Choice, { board, rules, bagIsEmpty }: Setting): string {
  const move = nameOf(better, board, rules);
  const more = scoreOf(better) - scoreOf(played);
  if (bagIsEmpty && !better.leave && played.leave)
    return t`${move} is better: it uses the last tiles and ends the game.`;
  if (more > 0 && more >= (better.equity - played.equity) / 2) {
    return better.play?.bonus && !played.play?.bonus
      ? t`${move} is better: it uses all seven tiles, which adds 50 points.`
      : t`${move} is better: it scores ${plural(more, { one: "# point", other: "# points" })} more.`;
  }
  if (bagIsEmpty) return t`${move} is better: it gains more by the end of the game.`;

  const keepsMore = (letter: string) => countOf(letter, better.leave) - countOf(letter, played.leave);
  const [kept, instead] = [spellTiles(better.leave, rules), spellTiles(played.leave, rules)];
  if (keepsMore(blank) > 0) return t`${move} is better: it keeps the blank.`;
  if (keepsMore("Q") < 0) return t`${move} is better: it gets rid of the Q.`;
  if (!kept) return t`${move} is better: new tiles promise more than keeping ${instead}.`;
  if (!instead) return t`${move} is better: keeping ${kept} promises more than new tiles.`;
  if (lopsidedness(played.leave) >= 3 && lopsidedness(better.leave) <= 1) {
    return t`${move} is better: it keeps vowels and consonants in balance.`;
  }
  if (hasTwins(played.leave) && !hasTwins(better.leave)) return t`${move} is better: it keeps no letter twice.`;
  if (better.leave.includes("S") && !played.leave.includes("S")) return t`${move} is better: it keeps an S.`;
  return t`${move} is better: it keeps ${kept}, which is easier to play on with than ${instead}.`;
}

function countOf(letter: string, tiles: string): number {
  return tiles.split(letter).length - 1;
}

function lettersOf(leave: string): string[] {
  return [...leave].filter((letter) => letter !== blank);
}

/** How many more vowels than consonants there are, or the reverse. */
function lopsidedness(leave: string): number {
  const letters = lettersOf(leave);
  const vowels = letters.filter((letter) => /^[AEIOUÆØ]/.test(letter.normalize("NFD")));
  return Math.abs(2 * vowels.length - letters.length);
}

function hasTwins(leave: string): boolean {
  const letters = lettersOf(leave);
  return new Set(letters).size < letters.length;
}
