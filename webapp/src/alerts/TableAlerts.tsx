import "./alerts.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { useQuery } from "urql";
import type { Game } from "../api/game.ts";
import { lastReply } from "../play/outbox.ts";
import { seatOnTurn } from "../play/seats.ts";
import { useStore } from "../store.ts";
import { toast } from "../ui/Toast.tsx";
import { choice, obstacle } from "./device.ts";
import { explanations } from "./explanations.ts";
import { lookAt } from "./look.ts";
import { PushKey, turnOn } from "./subscription.ts";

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

function Offer() {
  const [explaining, setExplaining] = useState(false);
  const hindrance = obstacle();
  // The rest are not the player's to put right here, and the account page explains them.
  if (hindrance && hindrance !== "notInstalled") return null;

  async function accept() {
    toast((await turnOn()) ? t`Notifications are on. Your account page turns them off.` : explanations().blocked);
  }

  return (
    <section className="card alert-offer" aria-label={t`Notifications`}>
      <p role="status">{explaining ? explanations().notInstalled : t`Want to know when it’s your turn?`}</p>
      {!explaining && (
        <button type="button" className="button primary" onClick={hindrance ? () => setExplaining(true) : accept}>
          {hindrance ? t`Show how` : t`Notify me`}
        </button>
      )}
      <button type="button" className="button" onClick={() => choice.set("off")}>
        {explaining ? t`Got it` : t`No thanks`}
      </button>
    </section>
  );
}
