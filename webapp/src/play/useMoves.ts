import { useEffect, useRef, useState } from "react";
import { explain, hasCode } from "../api/errors.ts";
import type { Game } from "../api/game.ts";
import { newIdempotencyKey, persist } from "../api/retry.ts";
import { toast } from "../ui/Toast.tsx";

/** The arguments that every move's mutation takes. */
export interface Guards {
  gameId: string;
  expectedVersion: number;
  idempotencyKey: string;
}

/**
 * Sends moves in order, each until it is answered, always with the same version and key. A move is
 * `pending` until the game shows it or it is refused: drawing those is all that an instant move and
 * its rollback take.
 */
export function useMoves<Move>(
  { game, receive }: { game: Game; receive(game: Game): void },
  submit: (move: Move, guards: Guards) => Promise<Game>,
) {
  const queue = useRef<{ move: Move; guards: Guards }[]>([]);
  const [queued, setQueued] = useState(queue.current);
  const open = useRef(true);
  useEffect(() => {
    open.current = true;
    return () => {
      open.current = false;
    };
  }, []);

  function keep(entries: typeof queued) {
    queue.current = entries;
    setQueued(entries);
  }

  function goOn(failures: number) {
    if (failures === 2) toast("Your move hasn’t got through yet. Still trying…");
    return open.current;
  }

  async function drain() {
    for (let next = queue.current[0]; next; next = queue.current[0]) {
      const { move, guards } = next;
      try {
        const moved = await persist(() => submit(move, guards), goOn);
        receive(moved);
        keep(moved.status === "FINISHED" ? [] : queue.current.slice(1));
      } catch (error) {
        keep([]);
        if (!hasCode(error, "UNAUTHENTICATED")) toast(explain(error));
      }
    }
  }

  function play(move: Move) {
    const ahead = queue.current.at(-1)?.guards.expectedVersion;
    const expectedVersion = ahead === undefined ? game.version : Math.max(game.version, ahead + 1);
    keep([
      ...queue.current,
      { move, guards: { gameId: game.id, expectedVersion, idempotencyKey: newIdempotencyKey() } },
    ]);
    if (ahead === undefined) drain();
  }

  const pending = queued.filter(({ guards }) => guards.expectedVersion >= game.version).map(({ move }) => move);
  return { play, pending };
}
