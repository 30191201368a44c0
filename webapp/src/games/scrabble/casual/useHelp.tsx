import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Game } from "../../../api/game.ts";
import { useAction } from "../../../ui/useAction.ts";
import type { Command } from "../Controls.tsx";
import type { Scrabble } from "../state.ts";
import { askForHint } from "./requests.ts";
import { TakeBackQuestion } from "./TakeBackQuestion.tsx";

/** The Hint button, which only a casual game has. */
export function useHint(game: Game<Scrabble>, cannotMove: string | undefined): Command | undefined {
  const { run } = useAction();
  if (!game.state.casual) return undefined;
  return {
    run: () => run(() => askForHint(game)),
    obstacle: cannotMove ?? (game.state.hint?.isWhole ? t`That was the whole hint.` : undefined),
  };
}

/** The Take back button, while there is a move to take back, and the `question` for the caller to draw. */
export function useTakeBack(game: Game<Scrabble>) {
  const [asking, setAsking] = useState(false);
  if (asking && !game.canTakeBack) setAsking(false);
  return {
    takeBack: game.canTakeBack ? { run: () => setAsking(true) } : undefined,
    question: asking && <TakeBackQuestion game={game} onClose={() => setAsking(false)} />,
  };
}
