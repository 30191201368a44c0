import { plural, t } from "@lingui/core/macro";
import { type MouseEvent, useId, useLayoutEffect, useRef } from "react";
import { Icon } from "../ui/Icon.tsx";

const maxCharacters = 500;
/** The same phrase again within this time is an impatient finger. */
const sameTapMs = 2000;
const graphemes = new Intl.Segmenter();

const phrases = () => ({
  during: [t`Good luck!`, t`Nice move!`, t`Thanks!`, "👍", t`Oops!`, t`Back soon.`],
  after: [t`Good game!`, t`Well played!`, t`Thanks!`, "👍", t`One more?`],
});

interface ComposerProps {
  isOver: boolean;
  draft: string;
  onChange(draft: string): void;
  onSend(text: string): void;
}

export function Composer({ isOver, draft, onChange, onSend }: ComposerProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const lastTap = useRef({ phrase: "", at: 0 });
  const warningId = useId();
  const text = draft.trim();
  const excess = text.length > maxCharacters ? [...graphemes.segment(text)].length - maxCharacters : 0;
  const ready = text !== "" && excess <= 0;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the field grows with its text
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = "0";
    field.current.style.height = `${field.current.scrollHeight + 2}px`;
  }, [draft]);

  function submit(event: { preventDefault(): void }) {
    event.preventDefault();
    if (!ready) return;
    onSend(text);
    onChange("");
  }

  function say(phrase: string, at: number) {
    if (phrase !== lastTap.current.phrase || at - lastTap.current.at > sameTapMs) onSend(phrase);
    lastTap.current = { phrase, at };
  }

  return (
    <form className="composer" onSubmit={submit}>
      <ul className="phrases" aria-label={t`Phrases to send with one tap`}>
        {phrases()[isOver ? "after" : "during"].map((phrase) => (
          <li key={phrase}>
            <button
              type="button"
              className="button"
              onMouseDown={keepKeyboard}
              onClick={({ timeStamp }) => say(phrase, timeStamp)}
            >
              {phrase}
            </button>
          </li>
        ))}
      </ul>
      <p id={warningId} className="too-long" role="status">
        {excess > 0 &&
          plural(excess, { one: "This is # character too long.", other: "This is # characters too long." })}
      </p>
      <textarea
        ref={field}
        rows={1}
        dir="auto"
        aria-label={t`Message`}
        aria-describedby={warningId}
        aria-invalid={excess > 0}
        placeholder={t`Write a message`}
        enterKeyHint="send"
        value={draft}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          // An Enter that picks a word in an input method has the key code 229, also where it is not "composing".
          if (event.key === "Enter" && !event.shiftKey && event.keyCode !== 229) submit(event);
        }}
      />
      <button
        type="submit"
        className="button primary"
        aria-label={t`Send`}
        aria-disabled={!ready}
        onMouseDown={keepKeyboard}
      >
        <Icon name="send" />
      </button>
    </form>
  );
}

/** A button that took the focus would put the on-screen keyboard away, and move everything. */
function keepKeyboard(event: MouseEvent) {
  if (document.activeElement instanceof HTMLTextAreaElement) event.preventDefault();
}
