import "./alerts.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useStore } from "../store.ts";
import { useAction } from "../ui/useAction.ts";
import { choice, isOn, obstacle, pushed } from "./device.ts";
import { explanations } from "./explanations.ts";
import { turnOff, turnOn } from "./subscription.ts";

/** Turns this device's alerts on and off, and says what stands in their way. */
export default function AlertSwitch() {
  useStore(choice);
  const reach = useStore(pushed);
  const [asking, setAsking] = useState(false);
  const [tried, setTried] = useState(false);
  const { run } = useAction();
  const on = isOn();
  const hindrance = obstacle();

  async function ask() {
    setAsking(true);
    await turnOn().finally(() => setAsking(false));
    setTried(true);
  }

  return (
    <div className="alert-switch">
      <label className="check">
        <input type="checkbox" checked={on || asking} onChange={() => (on ? run(turnOff) : ask())} />
        {t`Notify me when it’s my turn`}
      </label>
      <p aria-live="polite">
        {tried && hindrance && explanations()[hindrance]}
        {on && reach === "yes" && t`This device is notified even when Parlor is closed.`}
        {on && reach === "no" && t`Alerts can’t be sent to this browser, so it notifies you only while Parlor is open.`}
      </p>
    </div>
  );
}
