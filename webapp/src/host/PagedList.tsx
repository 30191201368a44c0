import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type DocumentInput, useQuery } from "urql";
import { Field } from "../ui/Form.tsx";
import { Failure, Loading } from "../ui/Notice.tsx";
import { useChanges } from "./changes.ts";

const pageSize = 20;
const typingPauseMs = 250;

interface PagedListProps<Item> {
  query: DocumentInput<{ items: Item[] }, { first: number; offset: number; search?: string }>;
  /** Adds a field with this label, for a query that takes `search`. */
  searchLabel?: string;
  empty: string;
  keyOf(item: Item): string;
  children(item: Item): ReactNode;
}

export function PagedList<Item>({ query, searchLabel, empty, keyOf, children }: PagedListProps<Item>) {
  const [typed, setTyped] = useState("");
  const [{ search, offset }, setPlace] = useState({ search: "", offset: 0 });
  useEffect(() => {
    if (typed === search) return;
    const timer = setTimeout(() => setPlace({ search: typed, offset: 0 }), typingPauseMs);
    return () => clearTimeout(timer);
  }, [typed, search]);

  // One more than is shown tells whether a page follows.
  const [{ data, error, fetching }, reload] = useQuery({ query, variables: { first: pageSize + 1, offset, search } });
  useChanges(reload);
  const items = data?.items;
  const hasNext = items !== undefined && items.length > pageSize;
  const list = useRef<HTMLUListElement>(null);

  function turn(pages: number) {
    if (fetching) return;
    setPlace({ search, offset: offset + pages * pageSize });
    list.current?.scrollIntoView();
  }

  return (
    <>
      {searchLabel && (
        <Field label={searchLabel} type="search" value={typed} onChange={(event) => setTyped(event.target.value)} />
      )}
      {error ? <Failure error={error} onRetry={reload} /> : !items && <Loading />}
      {items?.length === 0 && offset === 0 && (
        <p className="empty" role="status">
          {search ? t`No name contains that.` : empty}
        </p>
      )}
      {items && items.length > 0 && (
        <ul ref={list} className="host-list">
          {items.slice(0, pageSize).map((item) => (
            <li key={keyOf(item)}>{children(item)}</li>
          ))}
        </ul>
      )}
      {(offset > 0 || hasNext) && (
        <div className="buttons">
          <button type="button" className="button" aria-disabled={offset === 0} onClick={() => offset > 0 && turn(-1)}>
            {t`Previous page`}
          </button>
          <button type="button" className="button" aria-disabled={!hasNext} onClick={() => hasNext && turn(1)}>
            {t`Next page`}
          </button>
        </div>
      )}
    </>
  );
}
