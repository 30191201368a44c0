import type { Game } from "../api/game.ts";
import { connection } from "../api/socket.ts";
import { createStore } from "../store.ts";

// An event sets out with the reply to its move. If it is this much later, the socket may be dead.
const eventWithinMs = 500;

/** The game on this tab's table. */
export const shownGame = createStore<Game | undefined>(undefined);

/** Whether this tab is subscribed to a game. */
export function expectsEvents(id: string): boolean {
  return shownGame.get()?.id === id && connection.get().status === "live";
}

/** Waits for the table to show a version or a later one. It gives undefined if that does not happen soon. */
export function whenShown(id: string, version: number): Promise<Game | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(settle, eventWithinMs);
    const unsubscribe = shownGame.subscribe(check);
    check();

    function check() {
      const game = shownGame.get();
      if (game?.id === id && game.version >= version) settle(game);
    }

    function settle(game?: Game) {
      clearTimeout(timer);
      unsubscribe();
      resolve(game);
    }
  });
}
