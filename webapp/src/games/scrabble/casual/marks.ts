import { plural, t } from "@lingui/core/macro";
import type { Game } from "../../../api/game.ts";
import type { NameOf } from "../../../play/seats.ts";
import type { Scrabble } from "../state.ts";

type Help = Scrabble["help"][number];

/** The hints and takebacks that were used after this many turns, as lines for the log. */
export function marksAfter({ help }: Scrabble, turns: number, nameOf: NameOf): { seat: number; text: string }[] {
  return help
    .filter(({ after }) => after === turns)
    .flatMap((used) => linesOf(used, nameOf(used.seat)).map((text) => ({ seat: used.seat, text })));
}

function linesOf({ hints, takeBacks }: Help, name: string | null): string[] {
  const lines = [];
  if (takeBacks > 0) {
    lines.push(
      name
        ? t`${name} took back ${plural(takeBacks, { one: "a move", other: "# moves" })}`
        : t`You took back ${plural(takeBacks, { one: "a move", other: "# moves" })}`,
    );
  }
  if (hints > 0) {
    lines.push(
      name
        ? t`${name} used ${plural(hints, { one: "a hint", other: "# hints" })}`
        : t`You used ${plural(hints, { one: "a hint", other: "# hints" })}`,
    );
  }
  return lines;
}

/** Says who took back a move, if that has happened since the last turn. */
export function takeBackNews({ state, turn }: Game<Scrabble>, nameOf: NameOf): string | undefined {
  const used = state.help.find(({ seat, after }) => seat === turn?.number && after === state.turns.length);
  if (!used?.takeBacks) return undefined;
  return `${linesOf(used, nameOf(used.seat))[0]}.`;
}
