import { t } from "@lingui/core/macro";
import { catalog } from "../games/catalog.ts";
import { usePageTitle } from "../ui/pageTitle.ts";
import { ByLanguage } from "./ByLanguage.tsx";
import TopScores from "./TopScores.tsx";

export default function ScoresPage() {
  usePageTitle(t`Top scores`);
  return (
    <div className="page">
      <div className="page-heading">
        <h1>{t`Top scores`}</h1>
        <p>{t`Win a game and save your score to see your name here.`}</p>
      </div>
      <div className="score-tables">
        {catalog.flatMap(({ cloth, scoreTables = [] }) =>
          scoreTables.map((table) => (
            <div key={table.title()} data-cloth={cloth}>
              {table.byLanguage ? <ByLanguage table={table} /> : <TopScores table={table} />}
            </div>
          )),
        )}
      </div>
    </div>
  );
}
