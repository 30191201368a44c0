import { t } from "@lingui/core/macro";
import { useId } from "react";
import { useSearchParams } from "wouter";
import type { ScoreTable } from "../games/definition.ts";
import { Failure, Loading } from "../ui/Notice.tsx";
import { useWordLists } from "../words/useWordLists.ts";
import { languageName, ownList } from "../words/wordLists.ts";
import TopScores from "./TopScores.tsx";

/** The table for the language in the address, or else for the player's own, with a way to the others. */
export function ByLanguage({ table }: { table: ScoreTable }) {
  const { lists, error, reload } = useWordLists();
  const [search, setSearch] = useSearchParams();
  const id = useId();
  if (!lists) return error ? <Failure error={error} onRetry={reload} /> : <Loading />;

  const tags = [...new Set(lists.map((list) => list.language))];
  const language = tags.find((tag) => tag === search.get("language")) ?? ownList(lists)?.language;
  return (
    <TopScores table={{ ...table, language }}>
      <div className="field">
        <label htmlFor={id}>{t`Words in`}</label>
        <select
          id={id}
          value={language}
          onChange={(event) => setSearch({ language: event.target.value }, { replace: true })}
        >
          {tags.map((tag) => (
            <option key={tag} value={tag}>
              {languageName(tag)}
            </option>
          ))}
        </select>
      </div>
    </TopScores>
  );
}
