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
      {face === blank ? letter : face}
      {face !== blank && <sub data-digits={points.length}>{points}</sub>}
    </span>
  );
}

export function tileName({ face, letter, rules }: TileProps): string {
  if (face === blank) return letter ? t`blank as ${letter}` : t`Blank`;
  const points = rules.pointsOf(face);
  return points === undefined ? face : t`${face}, ${plural(points, { one: "# point", other: "# points" })}`;
}
