import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { definitionOf, titleOf } from "../games/catalog.ts";
import { useNewResults } from "../play/MyGames.tsx";
import { Failure, Loading } from "../ui/Notice.tsx";

const MyRecord = graphql("query MyRecord { myRecord { kind won lost drawn } }");

export function Results() {
  const [{ data, error }, reload] = useQuery({ query: MyRecord });
  useNewResults(reload);
  if (!data) return error ? <Failure error={error} onRetry={reload} /> : <Loading />;

  return (
    <div className="results">
      {data.myRecord.map(({ kind, won, lost, drawn }) => (
        <section
          key={kind}
          className="cloth"
          data-cloth={definitionOf(kind)?.cloth}
          aria-label={t`${{ title: titleOf(kind) }} results`}
        >
          <h2>{titleOf(kind)}</h2>
          <dl>
            {[
              [t`Won`, won],
              [t`Lost`, lost],
              [t`Drawn`, drawn],
            ].map(([result, games]) => (
              <div key={result}>
                <dt>{result}</dt>
                <dd>{games}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
