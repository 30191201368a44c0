import { useSearchParams } from "wouter";

/** Where to go after signing in. Only a path within the app is followed. */
export function useNext(): string {
  const [search] = useSearchParams();
  return search.get("next")?.match(/^(\/[\w-]+)+$/)?.[0] ?? "/";
}
