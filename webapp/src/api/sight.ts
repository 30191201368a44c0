/** Calls `listener` each time the page comes back into sight, until the function that it returns is called. */
export function onSight(listener: () => void): () => void {
  const heard = () => document.hidden || listener();
  document.addEventListener("visibilitychange", heard);
  return () => document.removeEventListener("visibilitychange", heard);
}
