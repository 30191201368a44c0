import { createContext, type ReactNode, use, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { Summary } from "../api/game.ts";
import { useViewer } from "../api/session.ts";
import { connection } from "../api/socket.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { useStore } from "../store.ts";
import { followMyGames } from "./followMyGames.ts";

const Context = createContext<Summary[] | undefined>(undefined);

/** The viewer's unfinished games and any that finished during this visit; undefined until they are known. */
export function useMyGames(): Summary[] | undefined {
  return use(Context);
}

/** Calls `catchUp` whenever what is known of the viewer's finished games may be out of date. */
export function useNewResults(catchUp: () => void) {
  useRecovery(catchUp);
  const onResult = useEffectEvent(catchUp);
  const finished = useMyGames()?.filter(({ status }) => status === "FINISHED").length ?? 0;
  const seen = useRef(finished);
  useEffect(() => {
    if (finished > seen.current) onResult();
    seen.current = finished;
  }, [finished]);
}

export function MyGamesProvider({ children }: { children: ReactNode }) {
  const viewerId = useViewer()?.id;
  const { recoveries } = useStore(connection);
  const [known, setKnown] = useState<{ viewerId: string; games: Summary[] }>();

  // biome-ignore lint/correctness/useExhaustiveDependencies: no event tells of a game that ended while we were away, so each recovery starts afresh
  useEffect(() => {
    if (!viewerId) return;
    return followMyGames((games) => setKnown({ viewerId, games }));
  }, [viewerId, recoveries]);

  const games = useMemo(() => {
    if (!viewerId) return [];
    return known?.viewerId === viewerId ? known.games : undefined;
  }, [known, viewerId]);
  return <Context value={games}>{children}</Context>;
}
