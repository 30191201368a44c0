import { plural, t } from "@lingui/core/macro";
import type { Rules } from "./rules.ts";
import { blank } from "./state.ts";

interface TileProps {
  /** A capital, or `blank`. */
  face: string;
  /** The letter that a blank stands for. */
  letter?: string | undefined;
  rules: Rules;
  look?: string | undefined;
}

export function Tile({ face, letter, rules, look }: TileProps) {
  const points = String(rules.pointsOf(face) ?? "");
  return (
    <span className={face === blank ? "tile" : "tile valued"} data-look={look} data-blank={face === blank}>
      <Print letter={face === blank ? letter : face} rules={rules} />
      {face !== blank && <sub data-digits={points.length}>{points}</sub>}
    </span>
  );
}

/** A letter as it is printed on a tile. */
export function Print({ letter = "", rules }: Pick<TileProps, "letter" | "rules">) {
  const text = rules.spell(letter);
  return (
    <span lang={rules.language} translate="no" data-letters={text.length}>
      {text}
    </span>
  );
}

export function tileName({ face, letter, rules }: TileProps): string {
  if (face === blank) return letter ? t`blank as ${{ letter: rules.spell(letter) }}` : t`Blank`;
  const points = rules.pointsOf(face);
  if (points === undefined) return face;
  return t`${{ face: rules.spell(face) }}, ${plural(points, { one: "# point", other: "# points" })}`;
}
