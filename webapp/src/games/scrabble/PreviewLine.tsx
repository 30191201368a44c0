import { Icon } from "../../ui/Icon.tsx";
import { count } from "../../wording.ts";
import type { Preview } from "./usePreview.ts";

/** The words and score of the draft, or what is wrong with it; with no draft, `idle`. */
export function PreviewLine({ preview: { play, problem, stale }, idle }: { preview: Preview; idle: string }) {
  return (
    <div className="preview">
      <p role="status" aria-label="Preview" aria-busy={stale}>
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
      {!play && !problem && <p>{idle}</p>}
    </div>
  );
}
