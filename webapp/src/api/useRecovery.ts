import { useEffect, useEffectEvent } from "react";
import { onSight } from "./sight.ts";
import { onRecovery } from "./socket.ts";

/** Calls `catchUp` whenever a lost connection comes back, or the page comes back into sight. */
export function useRecovery(catchUp: () => void) {
  const onReturn = useEffectEvent(catchUp);
  useEffect(() => onRecovery(() => onReturn()), []);
  useEffect(() => onSight(() => onReturn()), []);
}
