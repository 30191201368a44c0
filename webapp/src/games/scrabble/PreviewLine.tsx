import { Icon } from "../../ui/Icon.tsx";
import { count } from "../../wording.ts";
import type { Preview } from "./usePreview.ts";

/** The words and score of the draft, or what is wrong with it. */
export function PreviewLine({ checking, play, problem }: Preview) {
  return (
    <p className="preview" role="status" aria-label="Preview" aria-busy={checking}>
      {checking && <span className="checking">Checking your tiles…</span>}
      {play?.words.map(({ text, score, valid }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one play can form the same word twice
        <span key={index} className="word" data-valid={valid}>
          <Icon name={valid ? "check" : "close"} />
          <b>{text}</b> {valid ? score : "not a word"}{" "}
        </span>
      ))}
      {play && !problem && (
        <b>
          {play.bonus > 0 && `+ ${play.bonus} bonus `}= {count(play.score, "point")}
        </b>
      )}
      {!play && problem}
    </p>
  );
}
