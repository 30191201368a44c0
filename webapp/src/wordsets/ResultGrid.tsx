import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { memo, useState } from "react";
import { useQuery } from "urql";
import { Icon } from "../ui/Icon.tsx";
import { Failure } from "../ui/Notice.tsx";
import { countFinished, hardestFirst, outcomeOf } from "./marks.ts";
import { PupilDialog } from "./Pupils.tsx";
import { Entries, type Result, type SetProps } from "./set.ts";

/** A whole set of 200 by 200 would be too many cells to draw four times a second. */
const wordsPerPage = 25;

/** Pupils by words. It may be on a projector, so the words go by their numbers until the teacher asks. */
export function ResultGrid({ set, receive }: SetProps) {
  const [revealed, setRevealed] = useState(false);
  const [start, setStart] = useState(0);
  const [chosen, setChosen] = useState<Result>();
  const [{ data, error }, reload] = useQuery({ query: Entries, variables: { id: set.id }, pause: !revealed });
  const entries = revealed ? data?.wordSet?.entries : undefined;
  const columns = hardestFirst(set.size, set.results).slice(start, start + wordsPerPage);
  const { compare } = new Intl.Collator(i18n.locale, { numeric: true });
  const pupils = set.results.toSorted((a, b) => compare(a.name, b.name));

  return (
    <>
      <label className="check">
        <input type="checkbox" checked={revealed} onChange={(event) => setRevealed(event.target.checked)} />
        {t`Show the words`}
      </label>
      {revealed && error && <Failure error={error} onRetry={reload} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="set-grid" tabIndex={0} role="group" aria-label={t`Pupils by words`}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Pupil`}</th>
              <th scope="col">{t({ message: "Done", context: "how many words a pupil has finished" })}</th>
              {columns.map(({ word }) => (
                <th key={word} scope="col">
                  {entries ? <span className="set-grid-word">{entries[word]?.phrase}</span> : word + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.player.id}>
                <th scope="row">
                  <button type="button" aria-haspopup="dialog" onClick={() => setChosen(pupil)}>
                    <bdi className="clipped">{pupil.name}</bdi>
                  </button>
                </th>
                <td>{`${countFinished(pupil.marks)}/${set.size}`}</td>
                <Cells marks={columns.map(({ word }) => pupil.marks[word]).join("")} />
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t`Not guessed`}</th>
              <td />
              {columns.map(({ word, lost }) => (
                <td key={word}>{lost}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {set.size > wordsPerPage && (
        <div className="buttons">
          <Turn by={-wordsPerPage} from={start} size={set.size} onTurn={setStart} />
          <Turn by={wordsPerPage} from={start} size={set.size} onTurn={setStart} />
        </div>
      )}
      <small>
        {t`The hardest words come first. A cell has the misses that a word took, or X if it was not guessed. Tap a name to change or remove it.`}
      </small>
      {chosen && <PupilDialog set={set} receive={receive} pupil={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}

const Cells = memo(({ marks }: { marks: string }) =>
  [...marks].map(outcomeOf).map((outcome, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a cell is known by its place
    <td key={place} data-won={outcome?.won}>
      {outcome && (outcome.won ? outcome.tries : "X")}
    </td>
  )),
);

function Turn({ by, from, size, onTurn }: { by: number; from: number; size: number; onTurn(start: number): void }) {
  const possible = from + by >= 0 && from + by < size;
  return (
    <button
      type="button"
      className="button quiet"
      aria-disabled={!possible}
      onClick={() => possible && onTurn(from + by)}
    >
      <Icon name={by < 0 ? "back" : "forward"} />
      {by < 0 ? t`Harder words` : t`Easier words`}
    </button>
  );
}
