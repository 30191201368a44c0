import { t } from "@lingui/core/macro";
import { useSubscription } from "urql";
import { SummaryFields } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { connection } from "../api/socket.ts";
import { useStore } from "../store.ts";
import { Failure, Loading } from "../ui/Notice.tsx";
import { GameList } from "./GameList.tsx";

const Lobby = graphql(
  "subscription Lobby { lobbyUpdated { ...SummaryFields state { __typename ... on Scrabble { language } } } }",
  [SummaryFields],
);

export function OpenGames() {
  const [{ data, error }, resubscribe] = useSubscription({ query: Lobby });
  const lost = useStore(connection).status === "lost";
  const games = data?.lobbyUpdated
    .filter((game) => !game.seats.some((seat) => seat.isMine))
    .map(({ state, ...game }) => ({ ...game, language: state.__typename === "Scrabble" ? state.language : undefined }));

  return (
    <section className="shelf" aria-label={t`Open games`}>
      <h2>{t`Open games`}</h2>
      {!games && error && <Failure error={error} onRetry={resubscribe} />}
      {!games && !error && <Loading>{lost ? t`They will appear when the connection is back.` : t`Looking…`}</Loading>}
      {games?.length === 0 && (
        <p className="empty">{t`Nobody is waiting for a player. Start a game from its options and list it here.`}</p>
      )}
      {games && games.length > 0 && <GameList games={games} />}
    </section>
  );
}
