import { titleOf } from "../games/catalog.ts";
import type { Tournament } from "./tournament.ts";
import { pairingNames, stageOf } from "./wording.ts";

/** Such as "Scrabble · Swiss · Round 2 of 5". */
export function outlineOf(tournament: Tournament): string {
  return [titleOf(tournament.settings.kind), pairingNames()[tournament.pairing], stageOf(tournament)].join(" · ");
}
