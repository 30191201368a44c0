/** The full address of a path within the app, under whatever base path the server has set. */
export function addressOf(path: string, base = document.baseURI): string {
  return new URL(path.replace(/^\//, ""), base).href;
}

export function gamePath(id: string): string {
  return `/play/${encodeURIComponent(id)}`;
}

export function tournamentPath(id: string): string {
  return `/tournaments/${encodeURIComponent(id)}`;
}

export function setPath(id: string): string {
  return `/sets/${encodeURIComponent(id)}`;
}

/** Whether a path is that of a page for signing in or up. */
export function isEntrance(path: string): boolean {
  return /^\/(sign-|link)/.test(path);
}

/** The path of a page for signing in or up that leads back to `next`. */
export function entrancePath(page: "/sign-in" | "/sign-up" | "/link", next: string): string {
  return next === "/" || isEntrance(next) ? page : `${page}?${new URLSearchParams({ next })}`;
}
