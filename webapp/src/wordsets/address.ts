export function setPath(id: string): string {
  return `/sets/${encodeURIComponent(id)}`;
}
