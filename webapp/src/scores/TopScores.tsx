import "./scores.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { useRecovery } from "../api/useRecovery.ts";
import type { ScoreTable } from "../games/definition.ts";
import { Failure, Loading } from "../ui/Notice.tsx";

const BestTen = graphql(`
  query BestTen($kind: GameKind!, $phrases: PhraseSet! = CLASSIC) {
    topScores(kind: $kind, phrases: $phrases, limit: 10, eachNameOnce: true) { id user score }
  }
`);

// An empty list names no type, and must still be read again when a score is saved.
const context = { additionalTypenames: ["Score"] };

export default function TopScores({ table }: { table: ScoreTable }) {
  const { kind, phrases, unit, proviso } = table;
  const title = table.title();
  const [{ data, error }, reload] = useQuery({ query: BestTen, variables: { kind, phrases }, context });
  useRecovery(reload);
  const scores = data?.topScores;

  return (
    <section className="card top-scores" aria-label={t`Top scores: ${title}`}>
      <h2 className="cloth">
        <small>{t`Top ten`}</small> {title}
      </h2>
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
