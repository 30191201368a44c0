import { useEffect } from "react";
import { gql } from "urql";
import { type Game, GameFields, newest } from "../api/game.ts";
import { useLive } from "../api/useLive.ts";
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
  const { value: game, error, refresh, receive } = useLive<Game>({ now: GameNow, updated: GameUpdated, newest }, id);

  useEffect(
    () =>
      lastReply.subscribe(() => {
        const moved = lastReply.get();
        if (moved?.id === id) receive(moved);
      }),
    [id, receive],
  );

  return { game, error, refresh };
}
