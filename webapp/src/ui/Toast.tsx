import { createStore, useStore } from "../store.ts";

const shownForMs = 5000;
const latest = createStore<{ id: number; text: string } | null>(null);
let lastId = 0;

/** Shows a short message over the page, and has screen readers say it. */
export function toast(text: string) {
  const id = ++lastId;
  latest.set({ id, text });
  setTimeout(() => latest.get()?.id === id && latest.set(null), shownForMs);
}

export function Toast() {
  const message = useStore(latest);
  return (
    <div role="alert">
      {message && (
        <p key={message.id} className="toast">
          {message.text}
        </p>
      )}
    </div>
  );
}
