import { t } from "@lingui/core/macro";
import { send } from "../api/client.ts";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { insist, newIdempotencyKey } from "../api/retry.ts";
import { definitionOf } from "../games/catalog.ts";
import { isSharedScreen, seatName, seatOnTurn } from "../play/seats.ts";
import { Confirm } from "../ui/Dialog.tsx";

const Resign = graphql(`
  mutation Resign($gameId: ID!, $expectedVersion: Int, $idempotencyKey: String!) {
    resign(gameId: $gameId, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) { id }
  }
`);

interface ResignationProps {
  game: Game;
  refresh(): Promise<void>;
  onClose(): void;
}

/** Asks before resigning. At one screen it is the seat on turn that resigns, or failing that the first still playing. */
export default function Resignation({ game, refresh, onClose }: ResignationProps) {
  const playing = game.seats.filter(({ result }) => !result);
  const seat = isSharedScreen(game) ? [seatOnTurn(game), ...playing].find((each) => each?.isMine) : undefined;

  async function resign() {
    // The version keeps a change of turn from resigning somebody else than was named.
    const variables = { gameId: game.id, expectedVersion: seat && game.version, idempotencyKey: newIdempotencyKey() };
    await insist(() => send(Resign, variables));
    await refresh();
  }

  if (!seat) {
    return (
      <Confirm title={t`Resign this game?`} action={t`Resign`} onConfirm={resign} onClose={onClose}>
        <p>{t`It counts as a loss, and can’t be undone.`}</p>
      </Confirm>
    );
  }
  const name = seatName(game, seat, { sides: definitionOf(game.kind)?.sides });
  return (
    <Confirm title={t`Resign for ${name}?`} action={t`Resign`} onConfirm={resign} onClose={onClose}>
      <p>
        {playing.length > 2 ? t`${name} drops out, and the others play on.` : t`${name} loses, and the game ends.`}{" "}
        {t`This can’t be undone.`}
      </p>
      <p>{t`To resign for someone else, wait for their turn.`}</p>
    </Confirm>
  );
}
