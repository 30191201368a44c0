import { t } from "@lingui/core/macro";
import { type Definition, type Found, languageOf } from "./lookUp.ts";

/** What is known of a word and who says so, or else where to ask. */
export function Senses({ found }: { found: Found }) {
  const { checkWord, definitions } = found;
  if (definitions.length === 0) {
    // A search finds the page whatever accents and capitals the tiles have lost.
    const search = new URLSearchParams({ search: checkWord.text.toLowerCase() });
    return (
      <p>
        {t`Parlor has no meaning for this word.`}{" "}
        <a href={`https://${checkWord.language}.wiktionary.org/w/index.php?${search}`} target="_blank" rel="noreferrer">
          {t`Look it up in Wiktionary`}
        </a>
      </p>
    );
  }
  return (
    <>
      <ol className="senses">
        {definitions.map((definition) => {
          const { headword, partOfSpeech, text } = definition;
          return (
            <li key={`${headword} ${partOfSpeech} ${text}`} lang={languageOf(definition, found)}>
              {headword !== checkWord.text && <b>{headword} </b>}
              {partOfSpeech && <i lang="en">{partOfSpeech} </i>}
              {text}
            </li>
          );
        })}
      </ol>
      <small>{[...new Set(definitions.map(creditFor))].join(" ")}</small>
    </>
  );
}

function creditFor({ source }: Definition): string {
  switch (source) {
    case "WORDNET":
      return t`From WordNet, by Princeton University.`;
    case "MODEL":
      return t`Written by a language model.`;
    case "WORD_LIST":
      return t`From the host’s word list.`;
  }
}
