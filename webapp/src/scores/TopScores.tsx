import "./scores.css";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { useRecovery } from "../api/useRecovery.ts";
import type { ScoreTable } from "../games/definition.ts";
import { Failure, Loading } from "../ui/Notice.tsx";
import { languageName } from "../words/wordLists.ts";

const BestTen = graphql(`
  query BestTen($kind: GameKind!, $phrases: PhraseSet! = CLASSIC, $language: String! = "en") {
    topScores(kind: $kind, phrases: $phrases, language: $language, limit: 10, eachNameOnce: true) { id user score }
  }
`);

// An empty list names no type, and must still be read again when a score is saved.
const context = { additionalTypenames: ["Score"] };

export default function TopScores({ table, children }: { table: ScoreTable; children?: ReactNode }) {
  const { kind, phrases, language, unit, proviso } = table;
  const title = table.title();
  const [{ data, error }, reload] = useQuery({ query: BestTen, variables: { kind, phrases, language }, context });
  useRecovery(reload);
  const scores = data?.topScores;

  return (
    <section className="card top-scores" aria-label={t`Top scores: ${title}`}>
      <h2 className="cloth">
        <small>
          {t`Top ten`}
          {language && ` · ${languageName(language)}`}
        </small>{" "}
        {title}
      </h2>
      {children}
      {!scores && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      {scores?.length === 0 && (
        <p className="empty">
          {t`No scores yet. Win a game to put the first name here.`} {proviso?.()}
        </p>
      )}
      {scores && scores.length > 0 && (
        <table className="ledger">
          <thead>
            <tr>
              <th scope="col">{t`Rank`}</th>
              <th scope="col">{t`Name`}</th>
              <th scope="col">{unit()}</th>
            </tr>
          </thead>
          <tbody>
            {scores.map(({ id, user, score }, index) => (
              <tr key={id}>
                <td>
                  <span className={index < 3 ? "tile rank" : "rank"}>{index + 1}</span>
                </td>
                <th scope="row">
                  <bdi>{user}</bdi>
                </th>
                <td>{score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
