import type { ResultOf } from "gql.tada";
import { useMemo } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { useViewer } from "../api/session.ts";
import { useNewResults } from "../play/MyGames.tsx";

const Mine = graphql("query MyTournaments { myTournaments(first: 100) { id title status roundsStarted isOrganiser } }");

export type MyTournament = ResultOf<typeof Mine>["myTournaments"][number];

const none: MyTournament[] = [];

/** The tournaments that the viewer organises or has entered. It is undefined until the first answer or failure. */
export function useMyTournaments(): MyTournament[] | undefined {
  const viewerId = useViewer()?.id;
  // A new context makes urql ask again.
  const context = useMemo(() => ({ viewerId }), [viewerId]);
  const [{ data, error }, reload] = useQuery({ query: Mine, pause: !viewerId, context });
  useNewResults(() => viewerId && reload());
  if (!viewerId) return none;
  return data?.myTournaments ?? (error && none);
}
