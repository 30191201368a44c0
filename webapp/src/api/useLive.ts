import { useCallback, useEffect, useRef, useState } from "react";
import type { DocumentInput } from "urql";
import { ask, client } from "./client.ts";
import { isTransient } from "./errors.ts";
import { pollWhileCutOff } from "./poll.ts";
import { connection } from "./socket.ts";

/** A query and a subscription that each have one field, with the same selection. */
interface Source<T, Known> {
  now: DocumentInput<Record<string, T | null>, { id: string }>;
  updated: DocumentInput<Record<string, T | null>, { id: string }>;
  /** Takes in a version, which may be an old one. Without it, an event outranks a reply that was on its way. */
  newest?(known: Known | null | undefined, arrived: T): Known;
}

/**
 * Follows something by its id. The value is undefined until it is known, and null if there is no such thing.
 * `cutOff` holds from when neither the socket nor a request gets through until the value has come again.
 */
export function useLive<T extends object, Known = T>({ now, updated, newest }: Source<T, Known>, id: string) {
  const [value, setValue] = useState<Known | null>();
  const [error, setError] = useState<unknown>();
  const [cutOff, setCutOff] = useState(false);
  const receive = useCallback(
    (arrived: T) => {
      setValue((known) => newest?.(known, arrived) ?? (arrived as T & Known));
      setCutOff(false);
    },
    [newest],
  );
  const events = useRef(0);

  const refresh = useCallback(async () => {
    const eventsBefore = events.current;
    try {
      const [found] = Object.values(await ask(now, { id }));
      if (!found) setValue(null);
      else if (newest || events.current === eventsBefore) receive(found);
    } catch (failure) {
      setError(failure);
      if (isTransient(failure) && connection.get().status === "lost") setCutOff(true);
    }
  }, [now, id, newest, receive]);

  const [subscribed, setSubscribed] = useState(true);
  // urql's hook would pass over an event that another follows before the next render.
  useEffect(() => {
    const updates = client.subscription(updated, { id }, { onComplete: () => setSubscribed(false) });
    return updates.subscribe(({ data }) => {
      const [arrived] = Object.values(data ?? {});
      if (!arrived) return;
      events.current++;
      receive(arrived);
    }).unsubscribe;
  }, [updated, id, receive]);

  // Without a subscription we ask. That shows it before the socket is up, finds out that it was
  // deleted, and keeps it current behind a proxy that lets no WebSocket through.
  const isGone = value === null;
  useEffect(
    () => (isGone ? undefined : pollWhileCutOff(refresh, { always: !subscribed })),
    [isGone, subscribed, refresh],
  );

  return { value, error, cutOff, refresh, receive };
}
