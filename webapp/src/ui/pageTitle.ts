import { useEffect } from "react";
import { createStore } from "../store.ts";

/** The page's part of the tab's title. The shell adds whose turn it is. */
export const pageTitle = createStore("");

export function usePageTitle(title: string) {
  useEffect(() => {
    pageTitle.set(title);
    return () => pageTitle.set("");
  }, [title]);
}
