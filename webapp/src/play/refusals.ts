import { newIdempotencyKey } from "../api/retry.ts";
import { session } from "../api/session.ts";
import { toast } from "../ui/Toast.tsx";
import { type Belonging, belongings, isViewers, stamp, viewers } from "./belongings.ts";

const untold = belongings<Belonging & { text: string }>("refusal");

/** Says why something was not sent. A hidden tab may be the one that hears of it, so it waits for a tab in sight. */
export function tellRefusal(text: string) {
  untold.put(newIdempotencyKey(), { ...stamp(untold.get()), text });
}

export function startTellingRefusals() {
  function tell() {
    const texts = new Set(viewers(untold.get()).map(({ text }) => text));
    if (document.hidden || texts.size === 0) return;
    untold.removeAll(isViewers);
    toast([...texts].join(" "));
  }
  untold.subscribe(tell);
  session.subscribe(tell);
  document.addEventListener("visibilitychange", tell);
}
