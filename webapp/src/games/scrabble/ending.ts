import { t } from "@lingui/core/macro";
import type { Game, Seat } from "../../api/game.ts";
import type { NameOf } from "../../play/seats.ts";
import type { Scrabble, Turn } from "./state.ts";

type Ended = Pick<Game<Pick<Scrabble, "turns">>, "seats" | "state">;

const isForfeit = ({ kind }: Turn) => kind === "RESIGN" || kind === "TIMEOUT";
const points = (score: Seat["score"]) => String(score ?? 0).replace("-", "−");

export function dropouts({ state }: Ended): number[] {
  return state.turns.filter(isForfeit).map(({ seat }) => seat);
}

/** How the game ended and on what scores. Whoever dropped out is told apart, since their score cannot win. */
export function ending(game: Ended, nameOf: NameOf): string {
  const { seats, state } = game;
  const stayed = seats
    .filter(({ number }) => !dropouts(game).includes(number))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const wentOut = state.turns.find(({ kind }) => kind === "RACK_BONUS");
  const finisher = wentOut && nameOf(wentOut.seat);
  const tieBroken = stayed[0]?.score === stayed[1]?.score && seats.some(({ result }) => result === "WON");
  const penalties = state.turns.filter(({ kind }) => kind === "TIME_PENALTY");
  const [high = "", low = ""] = stayed.map(({ score }) => points(score));

  return [
    ...(seats.length === 2
      ? [causeAndScores(finisher, high, low)]
      : [cause(finisher), ...stayed.map(({ number, score }) => scored(nameOf(number), points(score)))]),
    ...penalties.map(({ seat, score }) => overtime(nameOf(seat), -score)),
    ...(tieBroken ? [t`The score before leftover tiles broke the tie.`] : []),
    ...state.turns.filter(isForfeit).map((turn) => forfeit(turn, nameOf(turn.seat))),
  ].join(" ");
}

/** `name` played the last tile. It is undefined if nobody did. */
function cause(name: string | null | undefined): string {
  if (name === undefined) return t`Three rounds passed without a word.`;
  return name ? t`${name} played the last tile.` : t`You played the last tile.`;
}

function causeAndScores(name: string | null | undefined, high: string, low: string): string {
  if (name === undefined) return t`Three rounds passed without a word, and it ended ${high} to ${low}.`;
  return name
    ? t`${name} played the last tile, and it ended ${high} to ${low}.`
    : t`You played the last tile, and it ended ${high} to ${low}.`;
}

function scored(name: string | null, score: string): string {
  return name ? t`${name} scored ${score}.` : t`You scored ${score}.`;
}

function overtime(name: string | null, cost: number): string {
  return name ? t`Overtime cost ${name} ${cost} points.` : t`Overtime cost you ${cost} points.`;
}

function forfeit({ kind, total }: Turn, name: string | null): string {
  const score = points(total);
  if (kind === "RESIGN") return name ? t`${name} resigned on ${score}.` : t`You resigned on ${score}.`;
  return name ? t`${name} ran out of time on ${score}.` : t`You ran out of time on ${score}.`;
}
