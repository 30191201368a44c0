import { useQuery } from "urql";
import { useRecovery } from "../api/useRecovery.ts";
import { WordLists } from "./wordLists.ts";

/** The word lists on offer, once the server has named them. */
export function useWordLists() {
  const [{ data, error }, reload] = useQuery({ query: WordLists, requestPolicy: "cache-and-network" });
  useRecovery(reload);
  return { lists: data?.lexicons, error, reload };
}
