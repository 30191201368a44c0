import { useEffect, useEffectEvent } from "react";
import { insist, insistOnRemoval } from "../api/retry.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { createStore } from "../store.ts";

const changes = createStore(null);

/** Calls `reload` after each of the host’s actions, and whenever the page may have missed something. */
export function useChanges(reload: () => void) {
  useRecovery(reload);
  const onChange = useEffectEvent(reload);
  useEffect(() => changes.subscribe(() => onChange()), []);
}

/** Runs an action and then has the page read again. A refusal may mean that the page was out of date. */
export function change<T>(request: () => Promise<T>): Promise<T> {
  return request().finally(() => changes.set(null));
}

/** As `change`, for an action that is safe to repeat. */
export function insistOnChange<T>(request: () => Promise<T>): Promise<T> {
  return change(() => insist(request));
}

export function remove(request: () => Promise<unknown>): Promise<void> {
  return change(() => insistOnRemoval(request, "INVALID_VALUE"));
}
