import { useState } from "react";
import { useQuery } from "urql";
import { SummaryFields } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { useViewer } from "../api/session.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { Icon } from "../ui/Icon.tsx";
import { Failure, Loading } from "../ui/Notice.tsx";
import { GameList } from "./GameList.tsx";

const Finished = graphql(
  `query Finished($after: String) {
    games(mine: true, status: FINISHED, first: 5, after: $after) {
      nodes { ...SummaryFields }
      pageInfo { hasNextPage endCursor }
    }
  }`,
  [SummaryFields],
);

export function FinishedGames() {
  const viewer = useViewer();
  const [cursors, setCursors] = useState<string[]>([]);
  const [{ data, error, fetching }, reload] = useQuery({
    query: Finished,
    variables: { after: cursors.at(-1) },
    pause: !viewer,
  });
  useRecovery(() => viewer && reload());
  const games = viewer ? data?.games.nodes : [];
  const older = data?.games.pageInfo.hasNextPage ? data.games.pageInfo.endCursor : null;

  return (
    <section className="shelf" aria-label="Finished games">
      <h2>Finished games</h2>
      {!games && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      {games?.length === 0 && <p className="empty">Play a game to its end and it will be kept here.</p>}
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
            Newer
          </button>
          <small aria-live="polite">Page {cursors.length + 1}</small>
          <button
            type="button"
            className="button quiet"
            aria-disabled={!older}
            onClick={() => older && !fetching && setCursors([...cursors, older])}
          >
            Older
            <Icon name="forward" />
          </button>
        </div>
      )}
    </section>
  );
}
