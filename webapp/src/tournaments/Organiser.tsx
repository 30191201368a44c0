import { t } from "@lingui/core/macro";
import { useId, useState } from "react";
import { useLocation } from "wouter";
import { ActionButton } from "../ui/ActionButton.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useTournament } from "./context.ts";
import { holdUp, playerCount } from "./wording.ts";

interface OrganiserProps {
  /** Whether the page shows the buttons that change results and entries. */
  editing: boolean;
  onEditing(editing: boolean): void;
}

/** The organiser's next step, and the way to the other tools. */
export function Organiser({ editing, onEditing }: OrganiserProps) {
  const { tournament, nameOf, commands } = useTournament();
  const { status, round, roundsStarted, roundsPlanned, canStartRound, isOpen, myEntrant, standings } = tournament;
  const noteId = useId();
  const finished = status === "FINISHED";
  // Nothing but the organiser ends a Swiss that has no set number of rounds.
  const mayBeLast = canStartRound && round && !roundsPlanned;

  function note(): string {
    if (!canStartRound) return holdUp(tournament, nameOf);
    if (round) return t`Every game of this round has a result.`;
    const entered = t`Entered so far: ${{ players: playerCount(standings.length) }}.`;
    return tournament.pairing === "SWISS" ? entered : `${entered} ${t`Nobody can join once round 1 has started.`}`;
  }

  return (
    <section className="card organiser" aria-label={t`For the organiser`}>
      {!finished && (
        <>
          <p id={noteId} aria-live="polite">
            {note()}
          </p>
          {roundsStarted !== roundsPlanned && <StartRound describedBy={noteId} />}
          <Latecomers />
        </>
      )}
      <div className="game-actions">
        <button type="button" className="button quiet" aria-expanded={editing} onClick={() => onEditing(!editing)}>
          <Icon name="sliders" />
          {t`Organiser’s tools`}
        </button>
        {isOpen && !myEntrant && (!round || editing) && (
          <ActionButton className="button quiet" action={commands.join}>
            {t`Play too`}
          </ActionButton>
        )}
        {!finished && (editing || mayBeLast) && <Ending />}
      </div>
      {editing && round && (
        <small>
          {finished
            ? t`An award can still be changed, beside its game.`
            : t`Award a game beside its pairing. Withdraw a player, or bring one back, in the standings.`}
        </small>
      )}
    </section>
  );
}

export function StartRound({ describedBy }: { describedBy?: string }) {
  const { tournament, commands } = useTournament();
  const { canStartRound, roundsStarted } = tournament;
  const number = roundsStarted + 1;
  return (
    <ActionButton
      className={canStartRound ? "button primary" : "button"}
      aria-disabled={!canStartRound}
      aria-describedby={describedBy}
      action={async () => canStartRound && commands.startRound(number)}
    >
      {t`Start round ${number}`}
    </ActionButton>
  );
}

function Latecomers() {
  const { tournament, nameOf, commands } = useTournament();
  return (
    tournament.latecomers.length > 0 && (
      <ul className="entrant-list">
        {tournament.latecomers.map((entrant) => {
          const name = nameOf(entrant);
          return (
            <li key={entrant.number}>
              <b>{t`${name} asks to join`}</b>
              <ActionButton className="button" aria-label={t`Admit ${name}`} action={() => commands.admit(entrant)}>
                {t`Admit`}
              </ActionButton>
              <ActionButton
                className="button quiet"
                aria-label={t`Refuse ${name}`}
                action={() => commands.withdraw(entrant)}
              >
                {t`Refuse`}
              </ActionButton>
            </li>
          );
        })}
      </ul>
    )
  );
}

/** Deletes a tournament that has had no round, and finishes any other. */
function Ending() {
  const { tournament, commands } = useTournament();
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState<"delete" | "finish">();
  const close = () => setAsking(undefined);
  const { round } = tournament;
  const remove = () => commands.remove().then(() => navigate("/", { replace: true }));

  return (
    <>
      <button type="button" className="button quiet" onClick={() => setAsking(round ? "finish" : "delete")}>
        <Icon name={round ? "flag" : "close"} />
        {round ? t`Finish the tournament` : t`Delete the tournament`}
      </button>
      {asking === "delete" && (
        <Confirm title={t`Delete this tournament?`} action={t`Delete`} onConfirm={remove} onClose={close}>
          <p>{t`Its link will stop working. This can’t be undone.`}</p>
        </Confirm>
      )}
      {asking === "finish" && (
        <Confirm title={t`Finish the tournament now?`} action={t`Finish`} onConfirm={commands.finish} onClose={close}>
          <p>{t`No more rounds are played, and whoever leads wins. This can’t be undone.`}</p>
          {round?.bouts.some(({ outcome }) => !outcome) && (
            <p>{t`The games that have no result yet will not count.`}</p>
          )}
        </Confirm>
      )}
    </>
  );
}
