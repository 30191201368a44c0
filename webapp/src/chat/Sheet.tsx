import { t } from "@lingui/core/macro";
import { type ReactNode, useId, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { Icon } from "../ui/Icon.tsx";

// Where the table has a column beside its stage, as in table/room.css.
const roomy = matchMedia("(width >= 56rem) and (height >= 32rem)");
/** With less than this in sight, as beside a keyboard on a phone's side, only the messages and the field fit. */
const crampedBelowPx = 240;

function watchRoom(onChange: () => void) {
  roomy.addEventListener("change", onChange);
  return () => roomy.removeEventListener("change", onChange);
}

/** Holds the chat: beside a board that stays in play if there is room, and otherwise over it, above the keyboard. */
export function Sheet({ onClose, children }: { onClose(): void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const beside = useSyncExternalStore(watchRoom, () => roomy.matches);

  useLayoutEffect(() => {
    const element = dialog.current;
    if (beside) element?.show();
    else element?.showModal();
    // On a touch screen, a focused field would bring up a keyboard over what there is to read.
    element?.querySelector<HTMLElement>(matchMedia("(pointer: coarse)").matches ? ".transcript" : "textarea")?.focus();
    return () => element?.close();
  }, [beside]);

  // An on-screen keyboard covers the page without making it smaller, and only the visual viewport says how much.
  useLayoutEffect(() => {
    const element = dialog.current;
    const view = visualViewport;
    if (!element || !view) return;
    const fit = () => {
      const zoomed = view.scale > 1.01;
      element.style.setProperty("--in-sight", zoomed ? "100dvh" : `${view.height}px`);
      element.style.setProperty("--sight-top", zoomed ? "0px" : `${view.offsetTop}px`);
      element.toggleAttribute("data-cramped", !zoomed && view.height < crampedBelowPx);
    };
    const listening = new AbortController();
    for (const type of ["resize", "scroll"]) view.addEventListener(type, fit, listening);
    fit();
    return () => listening.abort();
  }, []);

  return (
    <dialog
      ref={dialog}
      className="chat"
      aria-labelledby={titleId}
      onCancel={onClose}
      onKeyDown={({ key, nativeEvent }) => key === "Escape" && !nativeEvent.isComposing && onClose()}
      // Its content fills it, so a click on the dialog itself is one on its backdrop.
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div className="chat-content" tabIndex={-1}>
        <h2 id={titleId}>{t`Chat`}</h2>
        <button type="button" className="button quiet chat-close" aria-label={t`Close the chat`} onClick={onClose}>
          <Icon name="close" />
        </button>
        {children}
      </div>
    </dialog>
  );
}
