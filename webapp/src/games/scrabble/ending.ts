import type { Game, Seat } from "../../api/game.ts";
import type { Scrabble, Turn } from "./state.ts";

type Ended = Pick<Game<Pick<Scrabble, "turns">>, "seats" | "state">;

const isForfeit = ({ kind }: Turn) => kind === "RESIGN" || kind === "TIMEOUT";
const points = (score: Seat["score"]) => String(score ?? 0).replace("-", "−");

export function dropouts({ state }: Ended): number[] {
  return state.turns.filter(isForfeit).map(({ seat }) => seat);
}

/** How the game ended and on what scores. Whoever dropped out is told apart, since their score cannot win. */
export function ending(game: Ended, nameOf: (seat: number) => string): string {
  const { seats, state } = game;
  const stayed = seats
    .filter(({ number }) => !dropouts(game).includes(number))
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const wentOut = state.turns.find(({ kind }) => kind === "RACK_BONUS");
  const cause = wentOut ? `${nameOf(wentOut.seat)} played the last tile` : "Three rounds passed without a word";
  const tieBroken = stayed[0]?.score === stayed[1]?.score && seats.some(({ result }) => result === "WON");

  return [
    ...(seats.length === 2
      ? [`${cause}, and it ended ${stayed.map(({ score }) => points(score)).join(" to ")}.`]
      : [`${cause}.`, ...stayed.map(({ number, score }) => `${nameOf(number)} scored ${points(score)}.`)]),
    ...(tieBroken ? ["The score before leftover tiles broke the tie."] : []),
    ...state.turns
      .filter(isForfeit)
      .map(({ kind, seat, total }) =>
        kind === "RESIGN"
          ? `${nameOf(seat)} resigned on ${points(total)}.`
          : `${nameOf(seat)} ran out of time on ${points(total)}.`,
      ),
  ].join(" ");
}
