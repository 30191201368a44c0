import { useEffect, useRef } from "react";
import { type AnyVariables, type UseQueryArgs, useQuery } from "urql";
import { hasCode, isTransient } from "../../api/errors.ts";
import { backoff } from "../../api/retry.ts";

/**
 * A query whose answer never changes. It is asked until the server answers or refuses it, and then
 * cached. Unlike urql's own hook, it never shows the answer to earlier variables.
 */
export function useFixedQuery<Data, Variables extends AnyVariables>(query: UseQueryArgs<Variables, Data>) {
  const [{ data, error, fetching }, askAgain] = useQuery<Data, Variables>({ ...query, requestPolicy: "cache-first" });
  const settled = !fetching && !query.pause;
  const failed = settled && (isTransient(error) || hasCode(error, "RATE_LIMITED") || hasCode(error, "INTERNAL"));

  const failures = useRef(0);
  useEffect(() => {
    if (settled && !error) failures.current = 0;
    if (!failed) return;
    const timer = setTimeout(() => askAgain(), backoff(failures.current++));
    return () => clearTimeout(timer);
  }, [settled, failed, error, askAgain]);

  return { answer: settled && !error ? data : undefined, refusal: settled && !failed ? error : undefined };
}
