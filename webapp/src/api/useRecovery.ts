import { useEffect, useEffectEvent } from "react";
import { connection } from "./socket.ts";

/** Calls `catchUp` whenever a lost connection comes back. */
export function useRecovery(catchUp: () => void) {
  const onRecovery = useEffectEvent(catchUp);
  useEffect(() => {
    let seen = connection.get().recoveries;
    return connection.subscribe(() => {
      const { recoveries } = connection.get();
      if (recoveries !== seen) onRecovery();
      seen = recoveries;
    });
  }, []);
}
