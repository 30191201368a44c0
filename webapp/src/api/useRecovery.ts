import { useEffect, useEffectEvent } from "react";
import { onSight } from "./sight.ts";
import { connection } from "./socket.ts";

/** Calls `catchUp` whenever a lost connection comes back, or the page comes back into sight. */
export function useRecovery(catchUp: () => void) {
  const onRecovery = useEffectEvent(catchUp);
  useEffect(() => {
    let seen = connection.get().recoveries;
    const unsubscribe = connection.subscribe(() => {
      const { recoveries } = connection.get();
      if (recoveries !== seen) onRecovery();
      seen = recoveries;
    });
    const unwatch = onSight(() => onRecovery());
    return () => {
      unsubscribe();
      unwatch();
    };
  }, []);
}
