import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { Link } from "wouter";
import { gamePath } from "../../../addresses.ts";
import type { Game } from "../../../api/game.ts";
import { graphql } from "../../../api/graphql.ts";
import { namer, seatName } from "../../../play/seats.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { Scrabble } from "../state.ts";
import { GcgDownload } from "./GcgDownload.tsx";
import { Awaited, Review } from "./Review.tsx";
import { LineFields } from "./record.ts";

const ReviewQuery = graphql("query Review($gameId: ID!) { scrabbleReview(gameId: $gameId) { ...LineFields } }", [
  LineFields,
]);

/** The review of a game that was played here, and is over. */
export default function GameReview({ game }: { game: Game<Scrabble> }) {
  // A review is costly for the server and never changes.
  const [{ data, error }, reload] = useQuery({
    query: ReviewQuery,
    variables: { gameId: game.id },
    requestPolicy: "cache-first",
  });
  if (!data) return <Awaited error={error} onRetry={reload} />;

  const { lexicon, language } = game.state;
  const players = game.seats.map((seat) => ({
    name: seatName(game, seat),
    score: seat.score ?? 0,
    isOwn: seat.isMine,
  }));
  return (
    <Review record={{ lexicon, language, players, nameOf: namer(game), lines: data.scrabbleReview, isComplete: true }}>
      <Link href={gamePath(game.id)} className="button quiet">
        <Icon name="back" />
        {t`Back to the game`}
      </Link>
      {game.seats.length === 2 && <GcgDownload gameId={game.id} />}
    </Review>
  );
}
