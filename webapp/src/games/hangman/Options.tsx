import { Choice, Field } from "../../ui/Form.tsx";
import type { OptionsProps } from "../definition.ts";

const sources = { COMMON_WORDS: "Everyday words", CLASSIC: "Classic", OWN: "My own" };

export function Options({ settings: { hangman }, onChange }: OptionsProps) {
  const own = hangman?.phrase;
  const setPhrase = (phrase: string) => onChange({ opponents: ["HUMAN"], hangman: { phrase } });
  return (
    <>
      <Choice
        label="Phrase"
        options={sources}
        value={hangman?.phrases ?? "OWN"}
        onChange={(source) => (source === "OWN" ? setPhrase("") : onChange({ hangman: { phrases: source } }))}
      />
      {typeof own === "string" && (
        <Field
          label="Your secret phrase"
          hint="Up to 60 characters; accents and punctuation are fine. A friend guesses it, and the game is unranked."
          value={own}
          onChange={(event) => setPhrase(event.target.value)}
          autoComplete="off"
          required
        />
      )}
    </>
  );
}
