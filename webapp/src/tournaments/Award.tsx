import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Confirm } from "../ui/Dialog.tsx";
import { useTournament } from "./context.ts";
import { Radios } from "./Radios.tsx";
import type { Bout } from "./tournament.ts";

interface AwardProps {
  round: number;
  bout: Bout;
}

/** The organiser's button to decide a bout without its game, or to change such a decision. */
export function Award(props: AwardProps) {
  const [asking, setAsking] = useState(false);
  const { isAwarded, table } = props.bout;
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        {isAwarded ? t`Change award` : t`Award`}
        <span className="unseen"> {t`Table ${table}`}</span>
      </button>
      {asking && <Question {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

function Question({ round, bout, onClose }: AwardProps & { onClose(): void }) {
  const { nameOf, commands } = useTournament();
  const { table, sides, status, canReplay } = bout;
  const [outcome, setOutcome] = useState<Bout["outcome"] | undefined>(bout.outcome ?? undefined);

  const wins = sides.map(({ entrant, isAwaited }, index) => ({
    value: index === 0 ? ("FIRST_WINS" as const) : ("SECOND_WINS" as const),
    label: t`${{ name: nameOf(entrant) }} wins`,
    hint: isAwaited ? t`Has not started the game.` : undefined,
  }));
  const takingBack = { value: null, label: t`Take the award back`, hint: t`They play the game after all.` };

  return (
    <Confirm
      title={t`Result at table ${table}`}
      action={t`Save result`}
      onConfirm={() => (outcome === undefined ? undefined : commands.award(round, table, outcome))}
      onClose={onClose}
    >
      <Radios<Bout["outcome"]>
        label={t`Result`}
        options={[
          ...wins,
          { value: "DRAW", label: t`Half a point each` },
          { value: "VOID", label: t`It counts for neither` },
          ...(canReplay ? [takingBack] : []),
        ]}
        value={outcome}
        onChange={setOutcome}
      />
      {status === "IN_PROGRESS" && (
        <p>{t`This game is being played. Naming a winner ends it, and it can’t be resumed.`}</p>
      )}
      <small>{t`An award adds nothing to the spread. You can change it later.`}</small>
    </Confirm>
  );
}
