import { createContext, type ReactNode, use, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { ask, client } from "../api/client.ts";
import { newest, type Summary, SummaryFields } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { persist } from "../api/retry.ts";
import { useViewer } from "../api/session.ts";
import { connection } from "../api/socket.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { useStore } from "../store.ts";
import { lastReply } from "./outbox.ts";

const MyGames = graphql(
  `query MyGames {
    running: games(mine: true, status: IN_PROGRESS, first: 100) { nodes { ...SummaryFields } }
    waiting: games(mine: true, status: WAITING, first: 100) { nodes { ...SummaryFields } }
  }`,
  [SummaryFields],
);
const MyGamesUpdated = graphql("subscription MyGamesUpdated { myGamesUpdated { ...SummaryFields } }", [SummaryFields]);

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
    const games = new Map<string, Summary>();
    let active = true;
    let listed = false;
    const take = (arrived: Summary[]) => {
      for (const game of arrived) games.set(game.id, newest(games.get(game.id), game));
      if (active && listed) setKnown({ viewerId, games: [...games.values()] });
    };

    const updates = client.subscription(MyGamesUpdated, {}).subscribe(({ data }) => {
      if (data) take([data.myGamesUpdated]);
    });
    const stopHearingReplies = lastReply.subscribe(() => {
      const moved = lastReply.get();
      if (moved && games.has(moved.id)) take([moved]);
    });
    // The subscription sends these games too, but cannot say that it has sent them all, or that there are none.
    persist(
      () => ask(MyGames, {}),
      () => active,
    )
      .then(({ running, waiting }) => [...running.nodes, ...waiting.nodes].filter(({ id }) => !games.has(id)))
      .catch(() => [])
      .then((unheard) => {
        listed = true;
        take(unheard);
      });
    return () => {
      active = false;
      updates.unsubscribe();
      stopHearingReplies();
    };
  }, [viewerId, recoveries]);

  const games = useMemo(() => {
    if (!viewerId) return [];
    return known?.viewerId === viewerId ? known.games.filter(({ seats }) => seats.some((s) => s.isMine)) : undefined;
  }, [known, viewerId]);
  return <Context value={games}>{children}</Context>;
}
