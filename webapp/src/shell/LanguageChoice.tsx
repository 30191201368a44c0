import { t } from "@lingui/core/macro";
import { useId } from "react";
import { type Language, language, languageCodes, languages } from "../language.ts";
import { chooseLanguage } from "../messages.ts";
import { useStore } from "../store.ts";
import { toast } from "../ui/Toast.tsx";

export function LanguageChoice() {
  const shown = useStore(language);
  const noteId = useId();
  const choose = (code: Language) =>
    chooseLanguage(code).catch(() => toast(t`That language didn’t load. Check your connection, then reload.`));
  return (
    <div className="field language">
      <select
        aria-label={t`Language`}
        aria-describedby={noteId}
        value={shown}
        onChange={(event) => choose(event.target.value as Language)}
      >
        {languageCodes.map((code) => (
          <option key={code} value={code} lang={code}>
            {languages[code]}
          </option>
        ))}
      </select>
      <small id={noteId}>{shown !== "en" && t`Translated from English by an AI model.`}</small>
    </div>
  );
}
