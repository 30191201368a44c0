/** The full address of a path within the app, under whatever base path the server has set. */
export function addressOf(path: string, base = document.baseURI): string {
  return new URL(path.replace(/^\//, ""), base).href;
}

export function gamePath(id: string): string {
  return `/play/${encodeURIComponent(id)}`;
}

/** The path of the sign-in or sign-up page that leads back to `next`. */
export function entrancePath(page: "/sign-in" | "/sign-up", next: string): string {
  return next === "/" || next.startsWith("/sign-") ? page : `${page}?${new URLSearchParams({ next })}`;
}
