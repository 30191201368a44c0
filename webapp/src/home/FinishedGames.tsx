import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "react";
import { useQuery } from "urql";
import { SummaryFields } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { useNewResults } from "../play/MyGames.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Failure, Loading } from "../ui/Notice.tsx";
import { useHistoryState } from "../ui/useHistoryState.ts";
import { GameList } from "./GameList.tsx";

const Finished = graphql(
  `query Finished($after: String) {
    games(mine: true, status: FINISHED, orderBy: PLAYED, first: 5, after: $after) {
      nodes { ...SummaryFields }
      pageInfo { hasNextPage endCursor }
    }
  }`,
  [SummaryFields],
);

export function FinishedGames({ viewerId }: { viewerId: string }) {
  const [cursors, setCursors] = useHistoryState<string[]>(`finished ${viewerId}`, []);
  const [{ data, error, fetching }, reload] = useQuery({ query: Finished, variables: { after: cursors.at(-1) } });
  useNewResults(reload);
  const games = data?.games.nodes;
  const older = data?.games.pageInfo.hasNextPage ? data.games.pageInfo.endCursor : null;

  // Whoever comes back to an older page was looking at this list, which was not there for the browser to scroll to.
  const shelf = useRef<HTMLElement>(null);
  const returning = useRef(cursors.length > 0);
  useEffect(() => {
    if (!data || !returning.current) return;
    returning.current = false;
    shelf.current?.scrollIntoView({ block: "center" });
  }, [data]);

  return (
    <section ref={shelf} className="shelf" aria-label={t`Finished games`}>
      <h2>{t`Finished games`}</h2>
      {!games && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      {games?.length === 0 && <p className="empty">{t`Play a game to its end and it will be kept here.`}</p>}
      {games && games.length > 0 && <GameList games={games} />}
      {(older || cursors.length > 0) && (
        <div className="pager">
          <button
            type="button"
            className="button quiet"
            aria-disabled={cursors.length === 0}
            onClick={() => setCursors(cursors.slice(0, -1))}
          >
            <Icon name="back" />
            {t`Newer`}
          </button>
          <small aria-live="polite">{t`Page ${{ number: cursors.length + 1 }}`}</small>
          <button
            type="button"
            className="button quiet"
            aria-disabled={!older}
            onClick={() => older && !fetching && setCursors([...cursors, older])}
          >
            {t`Older`}
            <Icon name="forward" />
          </button>
        </div>
      )}
    </section>
  );
}
