import { useState } from "react";
import type { Player } from "../api/game.ts";
import type { GameDefinition } from "../games/definition.ts";
import { useStartGame } from "../play/useStartGame.ts";
import { lazyPart } from "../ui/lazyPart.tsx";

const NewGameDialog = lazyPart(() => import("./NewGameDialog.tsx"));

/** `start` makes a game and goes to it. `choose` first asks for its settings, in a `dialog` that the caller draws. */
export function useNewGame(definition: GameDefinition, friend?: Player) {
  const start = useStartGame(definition.kind);
  const [choosing, setChoosing] = useState(false);

  const dialog = choosing && (
    <NewGameDialog definition={definition} friend={friend} onStart={start} onClose={() => setChoosing(false)} />
  );
  return { start, choose: () => setChoosing(true), dialog };
}
