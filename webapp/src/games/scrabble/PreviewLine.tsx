import { plural, t } from "@lingui/core/macro";
import { Icon } from "../../ui/Icon.tsx";
import type { Preview } from "./usePreview.ts";

/** The words and score of the draft, or what is wrong with it. */
export function PreviewLine({ checking, play, problem }: Preview) {
  return (
    <p className="preview" role="status" aria-label={t`Preview`} aria-busy={checking}>
      {checking && <span className="checking">{t`Checking your tiles…`}</span>}
      {play?.words?.map(({ text, score, valid }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one play can form the same word twice
        <span key={index} className="word" data-valid={valid}>
          <Icon name={valid ? "check" : "close"} />
          <b>{text}</b> {valid ? score : t`not a word`}{" "}
        </span>
      ))}
      {play && !problem && (
        <b>
          {play.words && play.bonus > 0 && <>{t`+ ${{ bonus: play.bonus }} bonus`} </>}
          {play.words && "= "}
          {plural({ score: play.score }, { one: "# point", other: "# points" })}
        </b>
      )}
      {!play && problem}
    </p>
  );
}
