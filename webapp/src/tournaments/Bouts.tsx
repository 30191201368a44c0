import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { gamePath } from "../addresses.ts";
import { ShowMore } from "../ui/ShowMore.tsx";
import { useHistoryState } from "../ui/useHistoryState.ts";
import { Award } from "./Award.tsx";
import { useTournament } from "./context.ts";
import type { Bout, Round, Side } from "./tournament.ts";
import { byeOf, stateOf } from "./wording.ts";

/** In one column, more would bury the standings. tournaments.css has the same number. */
const atFirst = 6;

/** A round's pairings, with the viewer's own first. */
export function Bouts({ round, editing }: { round: Round; editing: boolean }) {
  const { tournament, nameOf } = useTournament();
  const isOwn = ({ sides }: Bout) => sides.some(({ entrant }) => entrant.number === tournament.myEntrant?.number);
  const bye = byeOf(tournament, round, nameOf);
  const [all, setAll] = useHistoryState("allBouts", false);
  const count = editing ? 0 : round.bouts.length - atFirst;

  return (
    <>
      <ul className="bouts" data-folded={count > 0 && !all}>
        {round.bouts
          .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
          .map((bout) => {
            const { table, gameId, status } = bout;
            return (
              <BoutLines key={table} bout={bout}>
                <div className="bout-actions">
                  <small>{stateOf(bout)}</small>
                  {gameId && status !== "WAITING" && (
                    <Link href={gamePath(gameId)} state={{ tournamentId: tournament.id }} className="button quiet">
                      {status === "IN_PROGRESS" && !isOwn(bout) ? t`Watch` : t({ message: "Open", context: "a game" })}
                      <span className="unseen"> {t`Table ${table}`}</span>
                    </Link>
                  )}
                  {editing && (!bout.outcome || bout.isAwarded) && <Award round={round.number} bout={bout} />}
                </div>
              </BoutLines>
            );
          })}
      </ul>
      <ShowMore count={count} all={all} onChange={setAll} />
      {bye && <p>{bye}</p>}
    </>
  );
}

/** A table's number, and a line for each side. */
export function BoutLines({ bout, children }: { bout: Bout; children?: ReactNode }) {
  const { nameOf } = useTournament();
  const { table, sides } = bout;
  return (
    <li className="bout">
      <span className="tile" aria-hidden="true">
        {table}
      </span>
      <span className="unseen">{t`Table ${table}`}</span>
      <div>
        {sides.map((side) => (
          <p key={side.entrant.number} className="bout-side" data-result={side.result}>
            <span>{nameOf(side.entrant)}</span> <Mark side={side} isVoid={bout.outcome === "VOID"} />{" "}
            <b>{side.score}</b>
          </p>
        ))}
      </div>
      {children}
    </li>
  );
}

function Mark({ side: { isAwaited, result }, isVoid }: { side: Side; isVoid: boolean }) {
  if (result === "WON") return <span className="badge strong">{t({ message: "won", context: "beside a name" })}</span>;
  if (result === "DRAWN") return <span className="badge">{t({ message: "draw", context: "beside a name" })}</span>;
  if (isVoid) return <span aria-hidden="true">–</span>;
  return isAwaited && <span className="badge">{t({ message: "awaited", context: "beside a name" })}</span>;
}
