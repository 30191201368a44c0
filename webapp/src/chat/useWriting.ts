import { type Belonging, belongings, stamp, viewers } from "../play/belongings.ts";
import { useStore } from "../store.ts";

const writings = belongings<Belonging & { gameId: string; text: string }>("writing");

/** What the viewer has in a chat's field. It outlasts the page. */
export function useWriting(gameId: string): [string, (text: string) => void] {
  const kept = viewers(useStore(writings)).find((writing) => writing.gameId === gameId);
  function write(text: string) {
    const writing = { ...stamp(), gameId, text };
    const id = `${gameId}.${writing.playerId}`;
    if (text) writings.put(id, writing);
    else writings.remove(id);
  }
  return [kept?.text ?? "", write];
}
