import { useEffect, useState } from "react";

/** Follows `flag` once it has stayed on for `onAfterMs`, or off for `offAfterMs`. What passes sooner is not shown. */
export function useSettled(flag: boolean, onAfterMs: number, offAfterMs = 0): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(flag), flag ? onAfterMs : offAfterMs);
    return () => clearTimeout(timer);
  }, [flag, onAfterMs, offAfterMs]);
  return settled;
}
