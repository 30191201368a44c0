import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { explain } from "../api/errors.ts";
import { LookUp, languageOf } from "./lookUp.ts";

/** A word and its first meaning, as a run of text. */
export default function Brief({ word, lexicon }: { word: string; lexicon: string }) {
  const [{ data, error, fetching }] = useQuery({
    query: LookUp,
    variables: { word, lexicon },
    requestPolicy: "cache-first",
  });
  if (fetching || !data) return <span>{error && !fetching ? explain(error) : t`Loading…`}</span>;
  const [first] = data.definitions;
  const { text, language } = data.checkWord;
  return (
    <span>
      <b lang={language}>{text}</b>{" "}
      {first ? (
        <span lang={languageOf(first, data)}>
          {first.headword !== text && `(${first.headword}) `}
          {first.text}
        </span>
      ) : (
        t`Parlor has no meaning for this word.`
      )}
    </span>
  );
}
