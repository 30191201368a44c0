import { useSyncExternalStore } from "react";

export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

/** A value that lives outside React, for what outlasts any one page: the session, the socket, a toast. */
export function createStore<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** A store that this browser remembers. Where storage is forbidden, the choice lasts until a reload. */
export function createPreference<T extends string>(name: string, choices: readonly [T, ...T[]]): Store<T> {
  const key = `parlor.${name}`;
  const store = createStore(choices[0]);
  try {
    store.set(choices.find((choice) => choice === localStorage.getItem(key)) ?? choices[0]);
    store.subscribe(() => localStorage.setItem(key, store.get()));
  } catch {}
  return store;
}
