import "./tapped.css";
import { t } from "@lingui/core/macro";
import { Icon } from "../../ui/Icon.tsx";
import { lazyPart } from "../../ui/lazyPart.tsx";
import { WordButton } from "../../words/WordButton.tsx";

const Brief = lazyPart(
  () => import("../../words/Brief.tsx"),
  () => <span>{t`This part of the page didn’t load.`}</span>,
);

/** The meanings of the words that were tapped. They go in the caption, so they cover no square and take no focus. */
export function TappedWords({ words, lexicon }: { words: string[]; lexicon: string }) {
  return (
    <div className="tapped-words" aria-live="polite">
      {words.length > 0 && (
        <WordButton words={words} lexicon={lexicon} className="briefs">
          <span>
            {words.map((word) => (
              <Brief key={word} word={word} lexicon={lexicon} />
            ))}
          </span>
          <Icon name="forward" />
        </WordButton>
      )}
    </div>
  );
}
