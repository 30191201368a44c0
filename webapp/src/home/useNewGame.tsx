import { useState } from "react";
import type { Player } from "../api/game.ts";
import type { GameDefinition, Settings } from "../games/definition.ts";
import { useStartGame } from "../play/useStartGame.ts";
import { lazyPart } from "../ui/lazyPart.tsx";

const NewGameDialog = lazyPart(() => import("./NewGameDialog.tsx"));

/** `start` makes a game and goes to it. `choose` first asks for its settings, in a `dialog` that the caller draws. */
export function useNewGame(definition: GameDefinition, friend?: Player) {
  const startGame = useStartGame(definition.kind);
  const start = async (settings: Settings) => startGame((await definition.withDefaults?.(settings)) ?? settings);
  const [choosing, setChoosing] = useState(false);

  const dialog = choosing && (
    <NewGameDialog definition={definition} friend={friend} onStart={start} onClose={() => setChoosing(false)} />
  );
  return { start, choose: () => setChoosing(true), dialog };
}
