import { t } from "@lingui/core/macro";
import AlertSwitch from "./AlertSwitch.tsx";
import { obstacle } from "./device.ts";
import { explanations } from "./explanations.ts";

export function AlertsCard() {
  const hindrance = obstacle();
  return (
    <section className="card">
      <h2>{t`Notifications`}</h2>
      <p>{t`Hear of your turns, invitations, messages and results. Each of your devices has its own switch.`}</p>
      {hindrance ? <p>{explanations()[hindrance]}</p> : <AlertSwitch />}
    </section>
  );
}
