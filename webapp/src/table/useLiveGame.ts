import { useEffect } from "react";
import { gql } from "urql";
import { ask } from "../api/client.ts";
import { type Game, GameFields } from "../api/game.ts";
import { pollWhileCutOff } from "../api/poll.ts";
import { useLive } from "../api/useLive.ts";
import { catalog } from "../games/catalog.ts";
import { lastReply } from "../play/outbox.ts";
import { shownGame } from "../play/shownGame.ts";
import { advance } from "./versions.ts";

// A link does not say what kind of game it leads to, so one request asks for the state of every kind.
const states = catalog.flatMap(({ state }) => state.definitions.slice(0, 1));
const AnyGame = gql`
  fragment AnyGame on Game {
    ...GameFields
    state { __typename ${states.map((state) => ("name" in state ? `...${state.name?.value}` : "")).join(" ")} }
  }
  ${GameFields}
  ${{ ...GameFields, definitions: catalog.flatMap(({ state }) => state.definitions) }}
`;

const GameNow = gql<{ game: Game | null }, { id: string; lastLines?: number }>`
  query GameNow($id: ID!, $lastLines: Int) { game(id: $id) { ...AnyGame } }
  ${AnyGame}
`;
const GameUpdated = gql<{ gameUpdated: Game }, { id: string }>`
  subscription GameUpdated($id: ID!, $lastLines: Int = 1) { gameUpdated(id: $id) { ...AnyGame } }
  ${AnyGame}
`;

/** The newest known version of a game: undefined until it is known, and null if there is no such game. */
export function useLiveGame(id: string) {
  const { value, error, cutOff, refresh, receive } = useLive(
    { now: GameNow, updated: GameUpdated, newest: advance },
    id,
  );
  const game = value === null ? null : value?.whole;

  // The first event may lack most of the log, so there is no point in waiting for it.
  useEffect(() => void refresh(), [refresh]);

  const lastLines = value?.linesNeeded;
  const isShown = Boolean(game);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an answer can be outdated by the next version
  useEffect(() => {
    if (!lastLines) return;
    const closeGap = () => ask(GameNow, { id, lastLines }).then(({ game }) => void (game && receive(game)));
    return pollWhileCutOff(isShown ? closeGap : refresh, { always: true });
  }, [id, lastLines, value?.latest.version, isShown, receive, refresh]);

  useEffect(() => {
    shownGame.set(game ?? undefined);
    return () => shownGame.set(undefined);
  }, [game]);

  useEffect(
    () =>
      lastReply.subscribe(() => {
        const moved = lastReply.get();
        if (moved?.id === id) receive(moved);
      }),
    [id, receive],
  );

  return { game, error, cutOff, refresh };
}
