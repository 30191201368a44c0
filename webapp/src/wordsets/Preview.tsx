import { plural, t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { useEffect, useState } from "react";
import { ask } from "../api/client.ts";
import { explain, inOwnLanguage } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { loadRefusals } from "../messages.ts";
import { isolate } from "../names.ts";
import { wordCount } from "./wording.ts";

const ReadWordSet = graphql(`
  query ReadWordSet($text: String!) {
    readWordSet(text: $text) {
      entries { phrase clue }
      skipped { line text repeats }
      problems { line text message reason args { name value } }
    }
  }
`);

type Reading = ResultOf<typeof ReadWordSet>["readWordSet"];

/** How the server reads a text. The last reading stays until the next has come. */
export function Preview({ text }: { text: string }) {
  const [{ reading, error }, setAnswer] = useState<{ reading?: Reading; error?: unknown }>({});
  useEffect(() => {
    if (!text.trim()) return setAnswer({});
    let current = true;
    Promise.all([insist(() => ask(ReadWordSet, { text })), loadRefusals()]).then(
      ([{ readWordSet }]) => current && setAnswer({ reading: readWordSet }),
      (error) => current && setAnswer({ error }),
    );
    return () => {
      current = false;
    };
  }, [text]);

  return (
    <section className="card set-preview" aria-label={t`How your list was read`}>
      <h2>{t`How your list was read`}</h2>
      <p role="status">{error ? explain(error) : reading ? summary(reading) : t`Your words and clues appear here.`}</p>
      {reading && <Lines {...reading} />}
    </section>
  );
}

function summary({ entries, problems }: Reading): string {
  const unusable = plural({ count: problems.length }, { one: "# line needs changing", other: "# lines need changing" });
  return problems.length > 0 ? `${wordCount(entries.length)} · ${unusable}` : wordCount(entries.length);
}

function Lines({ entries, skipped, problems }: Reading) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className="set-lines" tabIndex={0} role="group" aria-label={t`Words`}>
      {problems.map(({ line, text, message, reason, args }) => (
        <p key={`${line} ${text}`} className="refusal">
          <b>{t`Line ${line}: “${{ text: isolate(text) }}”`}</b>{" "}
          {inOwnLanguage(message, reason, Object.fromEntries(args.map(({ name, value }) => [name, value])))}
        </p>
      ))}
      {skipped.map(({ line, text, repeats }) => (
        <small key={`${line} ${text}`}>
          {repeats
            ? t`Line ${line} is left out, since it repeats line ${repeats}.`
            : t`Line ${line} is left out as a heading: “${{ text: isolate(text) }}”`}
        </small>
      ))}
      <ol className="set-entries">
        {entries.map(({ phrase, clue }) => (
          <li key={`${phrase} ${clue}`}>
            <b>{phrase}</b>
            {clue && <span dir="auto">{clue}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
