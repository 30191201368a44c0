import "./tournaments.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import { tournamentPath } from "../addresses.ts";
import { isolate } from "../names.ts";
import { Icon } from "../ui/Icon.tsx";
import { Loading, Notice, NotYet } from "../ui/Notice.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { TileWord } from "../ui/TileWord.tsx";
import { commandsFor } from "./commands.ts";
import { TournamentContext, useTournament } from "./context.ts";
import { Extras } from "./Extras.tsx";
import { JoinLink } from "./JoinLink.tsx";
import { Organiser } from "./Organiser.tsx";
import { OwnPart } from "./OwnPart.tsx";
import { outlineOf } from "./outline.ts";
import { Projector } from "./Projector.tsx";
import { Rounds } from "./Rounds.tsx";
import { EntrantList, Standings } from "./Standings.tsx";
import { useLiveTournament } from "./tournament.ts";
import { namer, playerCount, winnersOf } from "./wording.ts";

export default function TournamentPage({ id }: { id: string }) {
  const { value: tournament, error, refresh } = useLiveTournament(id);

  if (tournament === null) {
    return (
      <Notice word={t`GONE`} title={t`There’s no tournament here`}>
        {t`It may have been deleted, or the link may be cut short. Ask its organiser for the link.`}
      </Notice>
    );
  }
  if (!tournament && error) return <NotYet title={t`This tournament didn’t load`} error={error} />;
  if (!tournament) {
    return (
      <>
        <h1 className="unseen">{t`Tournament`}</h1>
        <Loading />
      </>
    );
  }
  return (
    <TournamentContext value={{ tournament, nameOf: namer(tournament), commands: commandsFor(id, refresh) }}>
      <Overview />
    </TournamentContext>
  );
}

function Overview() {
  const { tournament, nameOf } = useTournament();
  const { id, title, status, isOrganiser, round, standings } = tournament;
  usePageTitle(isolate(title));
  const [search] = useSearchParams();
  const [toolsOut, setToolsOut] = useState(false);
  const editing = isOrganiser && toolsOut;

  if (search.has("projector")) return <Projector />;
  return (
    <div className="page tournament">
      <div className="page-heading">
        <h1>
          <bdi>{title}</bdi>
        </h1>
        <p>{outlineOf(tournament)}</p>
        <Link href={`${tournamentPath(id)}?projector`} className="button quiet">
          <Icon name="zoomIn" />
          {t`Projector view`}
        </Link>
      </div>
      <div className="tournament-columns">
        {status === "FINISHED" && (
          <section className="card winners">
            <TileWord word={t`BRAVO`} />
            <h2>{winnersOf(tournament, nameOf)}</h2>
          </section>
        )}
        {status !== "FINISHED" && <OwnPart />}
        {isOrganiser && <Organiser editing={editing} onEditing={setToolsOut} />}
      </div>
      <div className="tournament-columns" data-status={status}>
        {status === "WAITING" && (
          <section className="card" aria-label={t`Invite players`}>
            <h2>{t`Invite players`}</h2>
            <JoinLink />
          </section>
        )}
        {round && <Rounds newest={round} editing={editing} />}
        <section className="card standings-card" aria-label={round ? t`Standings` : t`Players`}>
          <h2>{round ? t`Standings` : playerCount(standings.length)}</h2>
          {round ? (
            <Standings rows={standings} editing={editing} />
          ) : (
            <EntrantList rows={standings} editing={editing} />
          )}
        </section>
      </div>
      <Extras />
    </div>
  );
}
