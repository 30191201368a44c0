import { plural, t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { Failure, Loading } from "../ui/Notice.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { LookUp, languageOf } from "../words/lookUp.ts";
import { WordButton } from "../words/WordButton.tsx";
import { countFinished, countWon } from "./marks.ts";
import type { Result, WordSet } from "./set.ts";

const FinishedWords = graphql(`
  query FinishedWords($id: ID!) { wordSet(id: $id) { id finished { entry { phrase clue } outcome { won } } } }
`);

/** Each is a request, and a class finishes together. The rest open on a tap. */
const meaningsAtOnce = 20;
/** A dictionary's first sense is often not the one that the teacher meant. */
const sensesShown = 3;

/** A pupil's last page: how they did, and the words to learn. */
export function Recap({ set, own }: { set: WordSet; own: Result }) {
  usePageTitle(set.title);
  const [{ data, error }, reload] = useQuery({ query: FinishedWords, variables: { id: set.id } });
  const missed = data?.wordSet?.finished.filter(({ outcome }) => !outcome.won).map(({ entry }) => entry);
  const won = countWon(own.marks);
  const played = countFinished(own.marks);
  return (
    <div className="page set-recap">
      <div className="page-heading">
        <h1 dir="auto">{set.title}</h1>
        {played < set.size && <p>{t`Your teacher has closed this word set.`}</p>}
        {played > 0 && (
          <p>{plural(played, { one: `You guessed ${won} of # word.`, other: `You guessed ${won} of # words.` })}</p>
        )}
      </div>
      {!missed && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      {missed?.length === 0 && played > 0 && <p className="empty">{t`No word got away. Well done!`}</p>}
      {missed && missed.length > 0 && (
        <section className="card" aria-label={t`Words to practise`}>
          <h2>{t`Words to practise`}</h2>
          <ul className="set-entries">
            {missed.map(({ phrase, clue }, place) => (
              <li key={`${phrase} ${clue}`}>
                <b>
                  <WordButton words={phrase.match(/[\p{L}\p{M}]+/gu) ?? [phrase]}>{phrase}</WordButton>
                </b>
                {clue ? <span dir="auto">{clue}</span> : place < meaningsAtOnce && <Meanings word={phrase} />}
              </li>
            ))}
          </ul>
          <small>{t`Tap a word for its meaning.`}</small>
        </section>
      )}
    </div>
  );
}

function Meanings({ word }: { word: string }) {
  const pause = !/^\p{L}+$/u.test(word);
  const [{ data }] = useQuery({ query: LookUp, variables: { word }, requestPolicy: "cache-first", pause });
  if (!data?.definitions.length) return null;
  return (
    <ol className="senses">
      {data.definitions.slice(0, sensesShown).map((definition) => (
        <li key={`${definition.headword} ${definition.text}`} lang={languageOf(definition, data)}>
          {definition.text}
        </li>
      ))}
    </ol>
  );
}
