import type { Game, Player, Seat } from "../api/game.ts";

export function guest(name: string, id = name.toLowerCase()): Player {
  return { id, name, isGuest: true };
}

export function account(name: string): Player {
  return { id: `account-${name}`, name, isGuest: false };
}

/** A running game with these seats, where it is the first one's turn. */
export function gameOf(seats: Partial<Seat>[], facts: Partial<Game> = {}): Game {
  const empty = { name: null, bot: null, player: null, declinedBy: null, score: null, result: null };
  return {
    id: "game",
    kind: "SCRABBLE",
    status: "IN_PROGRESS",
    version: 1,
    playedAt: "at first",
    turn: { number: 1 },
    turnSeconds: null,
    clock: null,
    freeFirstTurn: false,
    deadline: null,
    endReason: null,
    rematchId: null,
    isRematch: false,
    tournamentId: null,
    createdBy: null,
    isOpenTable: false,
    canDelete: false,
    canSubmitScore: false,
    canTakeBack: false,
    state: null,
    seats: seats.map((seat, index) => ({
      number: index + 1,
      isFree: false,
      isReserved: false,
      isMine: false,
      clockSeconds: null,
      ...empty,
      ...seat,
    })),
    ...facts,
  };
}
