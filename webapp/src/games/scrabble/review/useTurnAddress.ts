import { useLocation, useSearchParams } from "wouter";

/** The turn in the address. With none, the review shows its story. The history's state goes along: it may hold a file. */
export function useTurnAddress() {
  const [path, navigate] = useLocation();
  const [search] = useSearchParams();
  const number = Number(search.get("turn"));
  const linkTo = (turn?: number) => ({ href: turn ? `${path}?turn=${turn}` : path, state: history.state });
  return {
    number,
    linkTo,
    /** One turn replaces another in the history, so that Back leads to the story. */
    goTo: (turn: number) => navigate(linkTo(turn).href, { state: history.state, replace: number > 0 }),
  };
}
