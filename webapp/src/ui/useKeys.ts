import { useEffect, useEffectEvent } from "react";

/** A letter such as ł is typed with AltGr or Option, which browsers may report as Alt, or as Ctrl and Alt. */
export function isShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return metaKey || (altKey ? !/^(?![a-zA-Z])\p{Script=Latin}$/u.test(key) : ctrlKey);
}

/** Hears the keys pressed anywhere on the page, except shortcuts and what is meant for a field or a dialog. */
export function useKeys(listener: (event: KeyboardEvent) => void) {
  const onKey = useEffectEvent(listener);
  useEffect(() => {
    function hear(event: KeyboardEvent) {
      const taken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (!taken && !isShortcut(event)) onKey(event);
    }
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, []);
}
