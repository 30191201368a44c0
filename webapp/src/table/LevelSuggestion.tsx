import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { type Game, SummaryFields } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import type { GameDefinition } from "../games/definition.ts";
import { levelName } from "../play/seats.ts";
import { useStartGame } from "../play/useStartGame.ts";
import { ActionButton } from "../ui/ActionButton.tsx";
import { nextLevel } from "./nextLevel.ts";

const LatestResults = graphql(
  `query LatestResults($kind: GameKind!) {
    games(mine: true, kind: $kind, status: FINISHED, orderBy: PLAYED, first: 12) { nodes { ...SummaryFields } }
  }`,
  [SummaryFields],
);

/** After a run of wins or losses against the computer, offers the same game at the next level. */
export default function LevelSuggestion({ game, definition }: { game: Game; definition: GameDefinition }) {
  const [{ data }] = useQuery({ query: LatestResults, variables: { kind: game.kind }, requestPolicy: "network-only" });
  const start = useStartGame(game.kind);
  const next = data && nextLevel(game, data.games.nodes);
  if (!next) return null;

  const { clock } = game;
  const settings = {
    ...definition.optionsOf?.(game),
    opponents: game.seats.filter(({ bot }) => bot).map(() => `${next.level}_BOT` as const),
    turnSeconds: game.turnSeconds,
    // A reply also has a `__typename`, which an input may not.
    clock: clock && {
      seconds: clock.seconds,
      incrementSeconds: clock.incrementSeconds,
      overtimeSeconds: clock.overtimeSeconds,
    },
  };
  return (
    <div className="next-level">
      <p>{next.up ? t`That’s three wins in a row. Ready for more?` : t`Would you like a gentler game?`}</p>
      <ActionButton className="button" action={() => start(settings)}>
        {t`Try the level “${{ level: levelName(next.level) }}”`}
      </ActionButton>
    </div>
  );
}
