import { useCallback, useEffect, useMemo, useState } from "react";
import { gql, useSubscription } from "urql";
import { ask } from "../api/client.ts";
import { type Game, GameFields, newest } from "../api/game.ts";
import { pollWhileCutOff } from "../api/poll.ts";
import { catalog } from "../games/catalog.ts";
import { lastReply } from "../play/outbox.ts";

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

const GameNow = gql<{ game: Game | null }, { id: string }>`
  query GameNow($id: ID!) { game(id: $id) { ...AnyGame } }
  ${AnyGame}
`;
const GameUpdated = gql<{ gameUpdated: Game }, { id: string }>`
  subscription GameUpdated($id: ID!) { gameUpdated(id: $id) { ...AnyGame } }
  ${AnyGame}
`;

/** The newest known version of a game: undefined until it is known, and null if there is no such game. */
export function useLiveGame(id: string) {
  const [game, setGame] = useState<Game | null>();
  const [error, setError] = useState<unknown>();
  const receive = useCallback((arrived: Game) => setGame((known) => newest(known, arrived)), []);

  useEffect(
    () =>
      lastReply.subscribe(() => {
        const moved = lastReply.get();
        if (moved?.id === id) receive(moved);
      }),
    [id, receive],
  );

  const refresh = useCallback(async () => {
    try {
      const { game } = await ask(GameNow, { id });
      if (game) receive(game);
      else setGame(null);
    } catch (failure) {
      setError(failure);
    }
  }, [id, receive]);

  const [subscribed, setSubscribed] = useState(true);
  const context = useMemo(() => ({ onComplete: () => setSubscribed(false) }), []);
  const [{ data }] = useSubscription({ query: GameUpdated, variables: { id }, context });
  useEffect(() => {
    if (data?.gameUpdated) receive(data.gameUpdated);
  }, [data, receive]);

  // Without a subscription we ask. That shows the game before the socket is up, finds out that it was
  // deleted, and keeps it playable behind a proxy that lets no WebSocket through.
  const isGone = game === null;
  useEffect(
    () => (isGone ? undefined : pollWhileCutOff(refresh, { always: !subscribed })),
    [isGone, subscribed, refresh],
  );

  return { game, error, refresh };
}
