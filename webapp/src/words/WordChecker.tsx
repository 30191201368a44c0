import { t } from "@lingui/core/macro";
import { useEffect, useId, useRef, useState } from "react";
import { useQuery } from "urql";
import { ask } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Failure, Loading } from "../ui/Notice.tsx";
import { type Found, LookUp } from "./lookUp.ts";
import { Senses } from "./Senses.tsx";
import { WordButton } from "./WordButton.tsx";

const TwoLetterWords = graphql("query TwoLetterWords($lexicon: ID) { twoLetterWords(lexicon: $lexicon) }");

/** Says whether a word may be played, above the list of the shortest ones. */
export default function WordChecker({ lexicon }: { lexicon: string }) {
  const [found, setFound] = useState<Found>();
  const field = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const headingId = useId();

  // A phone's keyboard would cover the list, so there it waits for a tap on the field.
  useEffect(() => (matchMedia("(pointer: coarse)").matches ? heading : field).current?.focus(), []);

  async function check(values: FormData) {
    setFound(undefined);
    setFound(await ask(LookUp, { word: textOf(values, "word"), lexicon }, { requestPolicy: "cache-first" }));
  }

  return (
    <>
      <Form action={t`Check`} onSubmit={check} inline>
        <Field
          ref={field}
          label={t`Word`}
          name="word"
          required
          pattern=".*\S.*"
          maxLength={30}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="characters"
          spellCheck={false}
          onFocus={(event) => event.target.select()}
        />
      </Form>
      <div className="meaning" role="status">
        {found && <Verdict found={found} />}
      </div>
      <section className="meaning" aria-labelledby={headingId}>
        <h3 ref={heading} id={headingId} tabIndex={-1}>{t`Two-letter words`}</h3>
        <ShortWords lexicon={lexicon} />
      </section>
    </>
  );
}

function Verdict({ found }: { found: Found }) {
  const { text: word, valid } = found.checkWord;
  return (
    <>
      <p className="verdict" data-valid={valid}>
        <Icon name={valid ? "check" : "close"} />
        {valid ? t`${word} can be played.` : t`${word} isn’t in this game’s word list.`}
      </p>
      {valid && <Senses found={found} />}
    </>
  );
}

function ShortWords({ lexicon }: { lexicon: string }) {
  const [{ data, error, fetching }, askAgain] = useQuery({
    query: TwoLetterWords,
    variables: { lexicon },
    requestPolicy: "cache-first",
  });
  if (!data) return error && !fetching ? <Failure error={error} onRetry={askAgain} /> : <Loading />;
  if (data.twoLetterWords.length === 0) return <p>{t`This word list has none.`}</p>;
  return (
    <ul className="short-words">
      {data.twoLetterWords.map((word) => (
        <li key={word}>
          <WordButton words={[word]} lexicon={lexicon}>
            {word}
          </WordButton>
        </li>
      ))}
    </ul>
  );
}
