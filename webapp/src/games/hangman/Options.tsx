import "../fold.css";
import { t } from "@lingui/core/macro";
import type { PhraseSet } from "../../api/graphql.ts";
import { Choice, Field } from "../../ui/Form.tsx";
import type { OptionsProps, Settings } from "../definition.ts";
import { Difficulty, usualDifficulty } from "./Difficulty.tsx";
import { englishNote } from "./english.ts";

export default function Options({ settings, onChange }: OptionsProps) {
  const { phrases, phrase: own, clue, ...chosen } = settings.hangman ?? {};
  const maxTries = chosen.maxTries ?? usualDifficulty.maxTries;
  const gentle = chosen.gentle ?? usualDifficulty.gentle;
  const change = (part: Settings["hangman"]) => onChange({ ...settings, hangman: { ...settings.hangman, ...part } });
  const setSource = (source: PhraseSet | "OWN") =>
    onChange(
      source === "OWN"
        ? { opponents: ["HUMAN"], hangman: { phrase: "", maxTries, gentle } }
        : { hangman: { phrases: source, maxTries, gentle } },
    );
  return (
    <>
      <Choice
        label={t`Phrase`}
        options={{ COMMON_WORDS: t`Everyday words`, CLASSIC: t`Classic`, OWN: t`My own` }}
        value={phrases ?? "OWN"}
        onChange={setSource}
      />
      {typeof own !== "string" && englishNote() && <small>{englishNote()}</small>}
      {typeof own === "string" && (
        <Field
          label={t`Your secret phrase`}
          hint={t`Up to 60 characters; accents and punctuation are fine. A friend guesses it, and the game is unranked.`}
          value={own}
          onChange={(event) => change({ phrase: event.target.value })}
          autoComplete="off"
          required
        />
      )}
      <details className="fold">
        <summary>{typeof own === "string" ? t`Clue, misses and drawing` : t`Misses and drawing`}</summary>
        <div className="form">
          {typeof own === "string" && (
            <Field
              label={t`Clue`}
              value={clue ?? ""}
              onChange={(event) => change({ clue: event.target.value })}
              autoComplete="off"
            />
          )}
          <Difficulty settings={{ maxTries, gentle }} onChange={change} />
          {typeof own !== "string" && <small>{t`Only a game with five misses counts for the top scores.`}</small>}
        </div>
      </details>
    </>
  );
}
