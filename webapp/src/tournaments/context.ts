import { createContext, use } from "react";
import type { commandsFor } from "./commands.ts";
import type { Tournament } from "./tournament.ts";
import type { NameOf } from "./wording.ts";

export const TournamentContext = createContext<{
  tournament: Tournament;
  nameOf: NameOf;
  commands: ReturnType<typeof commandsFor>;
} | null>(null);

/** The tournament of the page that a component is on. */
export function useTournament() {
  const context = use(TournamentContext);
  if (!context) throw new Error("useTournament needs a TournamentContext");
  return context;
}
