import { useEffect, useState } from "react";
import type { Game } from "../../api/game.ts";
import { useViewer } from "../../api/session.ts";
import { isSharedScreen } from "../../play/seats.ts";
import { type Draft, type DraftAction, reduceDraft } from "./draft.ts";
import { keepDraft, keyOf, restoreDraft } from "./keptDrafts.ts";
import type { Scrabble } from "./state.ts";

/** The viewer's draft in a game. It follows the game, and outlasts the page. */
export function useDraft(game: Game<Scrabble>): [Draft, (action: DraftAction) => void] {
  const seat = isSharedScreen(game) ? game.turn?.number : undefined;
  const owner = { gameId: game.id, playerId: useViewer()?.id ?? null, seat };
  const position = { board: game.state.board, rack: game.state.rack ?? "" };
  const restore = () => ({ owner, draft: restoreDraft(owner, position) });
  const [held, setHeld] = useState(restore);
  const change = (action: DraftAction) => setHeld((last) => ({ ...last, draft: reduceDraft(last.draft, action) }));

  const { board, rack, tiles, history } = held.draft;
  if (keyOf(held.owner) !== keyOf(owner)) setHeld(restore);
  else if (board !== position.board || rack !== position.rack) change({ type: "sync", ...position });

  useEffect(() => keepDraft(held.owner, { tiles, history }), [held.owner, tiles, history]);
  return [held.draft, change];
}
