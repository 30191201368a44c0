import { useEffect, useEffectEvent } from "react";

/** Hears the keys pressed anywhere on the page, except shortcuts and what is meant for a field or a dialog. */
export function useKeys(listener: (event: KeyboardEvent) => void) {
  const onKey = useEffectEvent(listener);
  useEffect(() => {
    function hear(event: KeyboardEvent) {
      const taken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (!taken && !event.ctrlKey && !event.metaKey && !event.altKey) onKey(event);
    }
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, []);
}
