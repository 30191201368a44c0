import { useEffect } from "react";
import { useQuery } from "urql";
import type { Game } from "../api/game.ts";
import { lastReply } from "../play/outbox.ts";
import { seatOnTurn } from "../play/seats.ts";
import { useStore } from "../store.ts";
import { lazyPart } from "../ui/lazyPart.tsx";
import { choice } from "./device.ts";
import { lookAt } from "./look.ts";
import { PushKey } from "./pushKey.ts";

const Offer = lazyPart<object>(
  () => import("./Offer.tsx"),
  () => null,
);

/** Holds back the alerts of a game with other people while it is in sight, and offers alerts after a move in it. */
export default function TableAlerts({ game }: { game: Game }) {
  const [{ data }] = useQuery({ query: PushKey, requestPolicy: "cache-first" });
  const canPush = Boolean(data?.server.pushKey);
  const unasked = useStore(choice) === "unasked";
  const hasMoved = useStore(lastReply)?.id === game.id;
  useEffect(() => (canPush ? lookAt(game.id) : undefined), [canPush, game.id]);
  // It would be in the way of a move, so it shows only during the wait.
  return canPush && unasked && hasMoved && seatOnTurn(game)?.isMine === false && <Offer />;
}
