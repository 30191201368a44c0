import { useState } from "react";

/** State that belongs to this entry of the browser's history, so that Back and a reload find it as it was left. */
export function useHistoryState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[name] ?? initial);
  function set(next: T) {
    history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  }
  return [value, set];
}
