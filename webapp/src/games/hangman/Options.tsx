import { t } from "@lingui/core/macro";
import { Choice, Field } from "../../ui/Form.tsx";
import type { OptionsProps } from "../definition.ts";
import { englishNote } from "./english.ts";

export default function Options({ settings: { hangman }, onChange }: OptionsProps) {
  const own = hangman?.phrase;
  const setPhrase = (phrase: string) => onChange({ opponents: ["HUMAN"], hangman: { phrase } });
  return (
    <>
      <Choice
        label={t`Phrase`}
        options={{ COMMON_WORDS: t`Everyday words`, CLASSIC: t`Classic`, OWN: t`My own` }}
        value={hangman?.phrases ?? "OWN"}
        onChange={(source) => (source === "OWN" ? setPhrase("") : onChange({ hangman: { phrases: source } }))}
      />
      {typeof own !== "string" && englishNote() && <small>{englishNote()}</small>}
      {typeof own === "string" && (
        <Field
          label={t`Your secret phrase`}
          hint={t`Up to 60 characters; accents and punctuation are fine. A friend guesses it, and the game is unranked.`}
          value={own}
          onChange={(event) => setPhrase(event.target.value)}
          autoComplete="off"
          required
        />
      )}
    </>
  );
}
