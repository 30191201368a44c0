import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { type DocumentInput, useSubscription } from "urql";
import { ask } from "./client.ts";
import { pollWhileCutOff } from "./poll.ts";

/** A query and a subscription that each have one field, with the same selection. */
interface Source<T> {
  now: DocumentInput<Record<string, T | null>, { id: string }>;
  updated: DocumentInput<Record<string, T | null>, { id: string }>;
  /** Chooses between two versions. Without it, an event outranks a reply that was on its way. */
  newest?(known: T | null | undefined, arrived: T): T;
}

/** Follows something by its id. The value is undefined until it is known, and null if there is no such thing. */
export function useLive<T>({ now, updated, newest }: Source<T>, id: string) {
  const [value, setValue] = useState<T | null>();
  const [error, setError] = useState<unknown>();
  const receive = useCallback((arrived: T) => setValue((known) => newest?.(known, arrived) ?? arrived), [newest]);
  const events = useRef(0);

  const refresh = useCallback(async () => {
    const eventsBefore = events.current;
    try {
      const [found] = Object.values(await ask(now, { id }));
      if (!found) setValue(null);
      else if (newest || events.current === eventsBefore) receive(found);
    } catch (failure) {
      setError(failure);
    }
  }, [now, id, newest, receive]);

  const [subscribed, setSubscribed] = useState(true);
  const context = useMemo(() => ({ onComplete: () => setSubscribed(false) }), []);
  const [{ data }] = useSubscription({ query: updated, variables: { id }, context });
  useEffect(() => {
    const [arrived] = Object.values(data ?? {});
    if (!arrived) return;
    events.current++;
    receive(arrived);
  }, [data, receive]);

  // Without a subscription we ask. That shows it before the socket is up, finds out that it was
  // deleted, and keeps it current behind a proxy that lets no WebSocket through.
  const isGone = value === null;
  useEffect(
    () => (isGone ? undefined : pollWhileCutOff(refresh, { always: !subscribed })),
    [isGone, subscribed, refresh],
  );

  return { value, error, refresh, receive };
}
