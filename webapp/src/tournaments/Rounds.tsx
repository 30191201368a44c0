import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "react";
import { useQuery } from "urql";
import { graphql } from "../api/graphql.ts";
import { Icon } from "../ui/Icon.tsx";
import { Failure, Loading } from "../ui/Notice.tsx";
import { useHistoryState } from "../ui/useHistoryState.ts";
import { Bouts } from "./Bouts.tsx";
import { useTournament } from "./context.ts";
import { type Round, RoundFields } from "./tournament.ts";
import { roundName } from "./wording.ts";

const EarlierRound = graphql(
  "query EarlierRound($id: ID!, $number: Int!) { tournament(id: $id) { round(number: $number) { ...RoundFields } } }",
  [RoundFields],
);

/** The newest round's pairings, and the way back to earlier ones. */
export function Rounds({ newest, editing }: { newest: Round; editing: boolean }) {
  // Null follows the tournament from round to round.
  const [earlier, setEarlier] = useHistoryState<number | null>("round", null);
  const number = earlier ?? newest.number;
  const turnTo = (to: number) => to >= 1 && setEarlier(to < newest.number ? to : null);

  return (
    <section className="card" aria-label={t`Pairings`}>
      <div className="round-heading">
        <h2 aria-live="polite">{roundName(number)}</h2>
        {newest.number > 1 && (
          <>
            <button
              type="button"
              className="button quiet"
              aria-label={t`Previous round`}
              aria-disabled={number === 1}
              onClick={() => turnTo(number - 1)}
            >
              <Icon name="back" />
            </button>
            <button
              type="button"
              className="button quiet"
              aria-label={t`Next round`}
              aria-disabled={!earlier}
              onClick={() => turnTo(number + 1)}
            >
              <Icon name="forward" />
            </button>
          </>
        )}
      </div>
      {earlier ? (
        <Earlier key={earlier} number={earlier} editing={editing} />
      ) : (
        <Bouts key={number} round={newest} editing={editing} />
      )}
    </section>
  );
}

function Earlier({ number, editing }: { number: number; editing: boolean }) {
  const { id, standings } = useTournament().tournament;
  const [{ data, error }, reload] = useQuery({ query: EarlierRound, variables: { id, number } });

  // Only a corrected award changes an earlier round, and that shows in the standings.
  const results = standings.map(({ entrant, won, drawn, lost }) => [entrant.number, won, drawn, lost]).join();
  const shown = useRef(results);
  useEffect(() => {
    if (shown.current !== results) reload();
    shown.current = results;
  }, [results, reload]);

  const round = data?.tournament?.round;
  if (round) return <Bouts round={round} editing={editing} />;
  return error ? <Failure error={error} onRetry={reload} /> : <Loading />;
}
