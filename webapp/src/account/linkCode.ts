import { addressOf } from "../addresses.ts";
import { createStore } from "../store.ts";

const key = "parlor.linkCode";

/** The code of the sign-in link that was opened or pasted last in this tab, until it is used or turned down. */
export const linkCode = createStore("");

/** Moves a link's code out of the address, and so out of the tab's history, as soon as it arrives. */
export function catchLinkCodes() {
  function take() {
    const { origin, pathname, search, hash } = location;
    if (!hash || origin + pathname.replace(/\/$/, "") !== addressOf("/link")) return;
    history.replaceState(history.state, "", pathname + search);
    linkCode.set(codeIn(`link${hash}`) ?? "");
  }
  keepForTab();
  take();
  addEventListener("hashchange", take);
}

/** Where storage is forbidden, a reload forgets the code. */
function keepForTab() {
  try {
    linkCode.set(sessionStorage.getItem(key) ?? "");
    linkCode.subscribe(() =>
      linkCode.get() ? sessionStorage.setItem(key, linkCode.get()) : sessionStorage.removeItem(key),
    );
  } catch {}
}

/** Finds the code in what was pasted: a link, a message with one in it, or the code alone. */
export function codeIn(text: string): string | undefined {
  const found = text.match(/link\/?#([a-z\d]+)/i) ?? text.match(/^\s*([a-z\d]{20,})\s*$/i);
  return found?.[1]?.toLowerCase();
}
