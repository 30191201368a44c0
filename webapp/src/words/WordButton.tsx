import "./words.css";
import { t } from "@lingui/core/macro";
import { type ComponentProps, Fragment, useState } from "react";
import { createPortal } from "react-dom";
import { Dialog } from "../ui/Dialog.tsx";
import { lazyPart } from "../ui/lazyPart.tsx";

const Meaning = lazyPart(() => import("./Meaning.tsx"));

interface WordButtonProps extends ComponentProps<"button"> {
  words: string[];
  /** The id of the word list. Without one, the words are taken for English. */
  lexicon?: string | undefined;
}

/** Opens the meanings of some words. Its dialog lies outside the page, whose styles would reach into it. */
export function WordButton({ words, lexicon, ...button }: WordButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="word-button" aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open &&
        createPortal(
          <Dialog title={t`Meaning`} onClose={() => setOpen(false)}>
            {[...new Set(words)].map((word) => (
              <Meaning key={word} word={word} lexicon={lexicon} />
            ))}
          </Dialog>,
          document.body,
        )}
    </>
  );
}

/** A sentence in which each of `words`, given in capitals, opens its meaning. */
export function WithMeanings({ text, words, lexicon }: { text: string; words: string[]; lexicon: string }) {
  return text.split(/(\p{Lu}{2,})/u).map((part, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a part is known by its place
    <Fragment key={place}>
      {words.includes(part) ? (
        <WordButton words={[part]} lexicon={lexicon}>
          {part}
        </WordButton>
      ) : (
        part
      )}
    </Fragment>
  ));
}
