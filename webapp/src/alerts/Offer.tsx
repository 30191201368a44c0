import "./alerts.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { toast } from "../ui/Toast.tsx";
import { choice, obstacle } from "./device.ts";
import { explanations } from "./explanations.ts";
import { turnOn } from "./subscription.ts";

/** Asks whether the player wants alerts on this device. */
export default function Offer() {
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
