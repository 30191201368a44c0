import type { ResultOf } from "gql.tada";
import { useEffect, useEffectEvent, useRef } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { useViewer } from "../api/session.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { useMyGames } from "../play/MyGames.tsx";
import { playersOf } from "../play/seats.ts";
import { dependsOnBlocks } from "./blocking.tsx";

const People = graphql(`
  query People {
    people(first: 100) { player { id name isGuest } isBlocked record { kind won lost drawn } }
    blockedPlayers { id name isGuest }
  }
`);

export type Acquaintance = ResultOf<typeof People>["people"][number];

/** Those whom the viewer has played and not blocked, the latest first, and those whom they have blocked. */
export function usePeople() {
  const viewer = useViewer();
  const [{ data, error }, reload] = useQuery({ query: People, pause: !viewer, context: dependsOnBlocks });
  const catchUp = () => viewer && reload();
  useRecovery(catchUp);

  // The list changes when a game begins or ends, and when someone in one is renamed.
  const begun = useMyGames()?.filter(({ status }) => status !== "WAITING");
  const news = JSON.stringify(begun?.map((game) => [game.status, playersOf(game)]));
  const heard = useRef(news);
  const onNews = useEffectEvent(catchUp);
  useEffect(() => {
    if (heard.current !== news) onNews();
    heard.current = news;
  }, [news]);

  const people = data?.people.filter(({ isBlocked }) => !isBlocked) ?? [];
  return { people, blocked: data?.blockedPlayers ?? [], error, reload };
}
