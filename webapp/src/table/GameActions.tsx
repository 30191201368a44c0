import { useState } from "react";
import { useLocation } from "wouter";
import { send } from "../api/client.ts";
import type { Game } from "../api/game.ts";
import { graphql } from "../api/graphql.ts";
import { newIdempotencyKey, persist } from "../api/retry.ts";
import { Confirm, Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useAction } from "../ui/useAction.ts";
import { InviteLink } from "./Invitation.tsx";

const Resign = graphql(`
  mutation Resign($gameId: ID!, $expectedVersion: Int!, $idempotencyKey: String!) {
    resign(gameId: $gameId, expectedVersion: $expectedVersion, idempotencyKey: $idempotencyKey) { id }
  }
`);
const LeaveGame = graphql("mutation LeaveGame($gameId: ID!) { leaveGame(gameId: $gameId) { id } }");
const DeleteGame = graphql("mutation DeleteGame($gameId: ID!) { deleteGame(gameId: $gameId) }");

export function GameActions({ game, refresh }: { game: Game; refresh(): Promise<void> }) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState<"resign" | "delete" | "share">();
  const { run } = useAction();
  const close = () => setAsking(undefined);
  const gameId = game.id;
  const playing = game.seats.some((seat) => seat.isMine && !seat.result);

  async function resign() {
    const guards = { gameId, expectedVersion: game.version, idempotencyKey: newIdempotencyKey() };
    await persist(
      () => send(Resign, guards),
      (failures) => failures < 4,
    );
    await refresh();
  }

  async function depart(request: Promise<unknown>) {
    await request;
    navigate("/", { replace: true });
  }

  return (
    <div className="game-actions">
      {game.status !== "WAITING" && (
        <button type="button" className="button quiet" onClick={() => setAsking("share")}>
          <Icon name="share" />
          Share
        </button>
      )}
      {playing && game.status === "IN_PROGRESS" && (
        <button type="button" className="button quiet" onClick={() => setAsking("resign")}>
          <Icon name="flag" />
          Resign
        </button>
      )}
      {playing && game.status === "WAITING" && (
        <button type="button" className="button quiet" onClick={() => run(() => depart(send(LeaveGame, { gameId })))}>
          <Icon name="recall" />
          Leave game
        </button>
      )}
      {game.canDelete && (
        <button type="button" className="button quiet" onClick={() => setAsking("delete")}>
          <Icon name="close" />
          Delete game
        </button>
      )}

      {asking === "share" && (
        <Dialog title="Let others watch" onClose={close}>
          <InviteLink game={game} />
        </Dialog>
      )}
      {asking === "resign" && (
        <Confirm title="Resign this game?" action="Resign" onConfirm={resign} onClose={close}>
          <p>It counts as a loss, and can’t be undone.</p>
        </Confirm>
      )}
      {asking === "delete" && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => depart(send(DeleteGame, { gameId }))}
          onClose={close}
        >
          <p>Its link will stop working. This can’t be undone.</p>
        </Confirm>
      )}
    </div>
  );
}
