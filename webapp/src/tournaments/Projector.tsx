import "./projector.css";
import { t } from "@lingui/core/macro";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { tournamentPath } from "../addresses.ts";
import { useShareAddress, warningAbout } from "../api/useShareAddress.ts";
import { QrCode } from "../ui/QrCode.tsx";
import { BoutLines } from "./Bouts.tsx";
import { useTournament } from "./context.ts";
import { StartRound } from "./Organiser.tsx";
import { outlineOf } from "./outline.ts";
import { EntrantList, Standings } from "./Standings.tsx";
import { byeOf, playerCount, roundName, winnersOf } from "./wording.ts";

const turnEveryMs = 8000;
/** The lines of a panel. A small tournament needs fewer, and so gets larger type. */
const lines = { fewest: 8, most: 10 };

/** The tournament in type for the back of a room. A list that does not fit turns its own pages. */
export function Projector() {
  const { tournament, nameOf } = useTournament();
  const { id, title, status, round, standings, isOrganiser, canStartRound } = tournament;
  const url = useShareAddress(tournamentPath(id));

  const [turns, setTurns] = useState(0);
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (paused) return;
    const timer = setInterval(() => setTurns((count) => count + 1), turnEveryMs);
    return () => clearInterval(timer);
  }, [paused]);

  const size = Math.min(Math.max(standings.length, lines.fewest), lines.most);
  // Whoever has just joined looks for their own name.
  const newestFirst = standings.toSorted((a, b) => b.entrant.number - a.entrant.number);

  return (
    <div className="projector" style={{ "--lines": size } as CSSProperties}>
      <div className="projector-heading">
        <h1 className="clipped">
          <bdi>{title}</bdi>
        </h1>
        <p>{outlineOf(tournament)}</p>
      </div>
      {status === "WAITING" && (
        <section className="projector-link">
          <h2>{t`Scan to join`}</h2>
          <QrCode address={url} label={t`QR code of the link to this tournament`} />
          <p>{warningAbout(url) ?? url}</p>
        </section>
      )}
      {status === "FINISHED" && (
        <section className="winners">
          <h2>{winnersOf(tournament, nameOf)}</h2>
        </section>
      )}
      {status === "IN_PROGRESS" && round && (
        <Panel title={roundName(round.number)} items={round.bouts} size={Math.ceil(size / 2)} turns={turns}>
          {(bouts) => (
            <>
              <ul className="bouts">
                {bouts.map((bout) => (
                  <BoutLines key={bout.table} bout={bout} />
                ))}
              </ul>
              <p className="bye">{byeOf(tournament, round, nameOf)}</p>
            </>
          )}
        </Panel>
      )}
      {round ? (
        <Panel title={t`Standings`} items={standings} size={size} turns={turns}>
          {(rows) => <Standings rows={rows} />}
        </Panel>
      ) : (
        <Panel title={playerCount(standings.length)} items={newestFirst} size={2 * size} turns={turns}>
          {(rows) => <EntrantList rows={rows} />}
        </Panel>
      )}
      <div className="projector-controls">
        {isOrganiser && canStartRound && <StartRound />}
        {standings.length > (round ? size : 2 * size) && (
          <button type="button" className="button quiet" onClick={() => setPaused(!paused)}>
            {paused ? t`Turn the pages` : t`Hold this page`}
          </button>
        )}
        <Link href={tournamentPath(id)} className="button quiet" replace>
          {t`Leave projector view`}
        </Link>
      </div>
    </div>
  );
}

interface PanelProps<T> {
  title: string;
  items: T[];
  /** How many items make a page. */
  size: number;
  /** How often the page has been turned. */
  turns: number;
  children(items: T[]): ReactNode;
}

function Panel<T>({ title, items, size, turns, children }: PanelProps<T>) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = turns % pages;
  return (
    <section>
      <h2>
        {title} {pages > 1 && <small>{`${page + 1}/${pages}`}</small>}
      </h2>
      {children(items.slice(page * size, (page + 1) * size))}
    </section>
  );
}
