import { t } from "@lingui/core/macro";
import { useState } from "react";
import { createPortal } from "react-dom";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { lazyPart } from "../ui/lazyPart.tsx";

const WordChecker = lazyPart(() => import("./WordChecker.tsx"));

/** Opens the word checker and the two-letter words. */
export function CheckerButton({ lexicon, className }: { lexicon: string; className: string }) {
  const [open, setOpen] = useState(false);
  const label = t`Word checker`;
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="book" />
      </button>
      {open &&
        createPortal(
          <Dialog title={label} onClose={() => setOpen(false)}>
            <WordChecker lexicon={lexicon} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}
