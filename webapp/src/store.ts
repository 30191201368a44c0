import { useSyncExternalStore } from "react";

interface Store<T> {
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

export function useStore<T>(store: Omit<Store<T>, "set">): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** A choice that this browser remembers for all its tabs. Where storage is forbidden or full, it lasts until a reload. */
export function createPreference<T extends string>(name: string, choices: readonly [T, ...T[]]): Store<T> {
  const key = `parlor.${name}`;
  const store = createStore(choices[0]);
  const read = () =>
    store.set(choices.find((choice) => choice === attempt(() => localStorage.getItem(key))) ?? choices[0]);
  read();
  addEventListener("storage", (event) => event.key === key && read());
  return {
    ...store,
    set(choice) {
      attempt(() => localStorage.setItem(key, choice));
      store.set(choice);
    },
  };
}

/** Storage may be forbidden or full, and may hold anything. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Records of one kind that this browser keeps, and that all its tabs share. */
export interface Records<T> extends Omit<Store<T[]>, "set"> {
  put(id: string, record: T): void;
  remove(id: string): void;
  removeAll(unwanted: (record: T) => boolean): void;
}

/**
 * Each record has a key of its own, so tabs that write at once do not undo each other. Where storage
 * is forbidden or full, a record lasts until a reload.
 */
export function createRecords<T>(name: string): Records<T> {
  const prefix = `parlor.${name}.`;
  const unstored = new Map<string, T>();
  const list = () => [...read().values()];
  const store = createStore(list());
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && store.set(list()));

  function read(): Map<string, T> {
    const records = new Map<string, T>();
    for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
      const record = key.startsWith(prefix) && attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
      if (record) records.set(key, record);
    }
    return new Map([...records, ...unstored]);
  }

  function erase(keys: string[]) {
    for (const key of keys) {
      unstored.delete(key);
      attempt(() => localStorage.removeItem(key));
    }
    store.set(list());
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    put(id, record) {
      try {
        localStorage.setItem(prefix + id, JSON.stringify(record));
        unstored.delete(prefix + id);
      } catch {
        unstored.set(prefix + id, record);
      }
      store.set(list());
    },
    remove: (id) => erase([prefix + id]),
    removeAll: (unwanted) => erase([...read()].filter(([, record]) => unwanted(record)).map(([key]) => key)),
  };
}
