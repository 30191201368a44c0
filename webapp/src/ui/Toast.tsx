import { createStore, useStore } from "../store.ts";

const shownForMs = 5000;
const readInMs = 1000;
const latest = createStore<{ id: number; text: string } | null>(null);
let lastId = 0;

/** Shows a short message at the foot of the page, until the player carries on, and has screen readers say it. */
export function toast(text: string) {
  const id = ++lastId;
  latest.set({ id, text });
  const dismiss = () => latest.get()?.id === id && latest.set(null);
  setTimeout(dismiss, shownForMs);
  setTimeout(() => addEventListener("pointerdown", dismiss, { once: true }), readInMs);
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
