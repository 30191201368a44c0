import "./host.css";
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { useQuery } from "urql";
import { Link, Redirect, useSearchParams } from "wouter";
import { entrancePath } from "../addresses.ts";
import { hasCode } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { useViewer } from "../api/session.ts";
import { Failure, Loading, Notice } from "../ui/Notice.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { Backup } from "./Backup.tsx";
import { useChanges } from "./changes.ts";
import { Invitations } from "./Invitations.tsx";
import { Log } from "./Log.tsx";
import { Members } from "./Members.tsx";
import { OpenGames } from "./OpenGames.tsx";
import { Scores } from "./Scores.tsx";

const HostOverview = graphql(`query HostOverview {
  server { isPrivate }
  hostFigures { players accounts playersThisWeek games canBackUp }
}`);

export default function HostPage() {
  const viewer = useViewer();
  return viewer ? <ForViewer key={viewer.id} /> : <Redirect href={entrancePath("/sign-in", "/host")} replace />;
}

function ForViewer() {
  const [{ data, error }, reload] = useQuery({ query: HostOverview });
  useChanges(reload);
  if (hasCode(error, "FORBIDDEN")) {
    return (
      <Notice word={t`WAIT`} title={t`This page is for hosts`}>
        {t`Whoever runs this Parlor can make your account a host.`}
      </Notice>
    );
  }
  if (data) return <Desk overview={data} />;
  return error ? <Failure error={error} onRetry={reload} /> : <Loading />;
}

function Desk({ overview: { server, hostFigures } }: { overview: ResultOf<typeof HostOverview> }) {
  const title = t`Host’s page`;
  usePageTitle(title);
  const members = { name: "people", title: t`People`, Part: Members };
  const parts = [
    members,
    ...(server.isPrivate ? [{ name: "invitations", title: t`Invitations`, Part: Invitations }] : []),
    { name: "scores", title: t`Top scores`, Part: Scores },
    { name: "games", title: t`Open games`, Part: OpenGames },
    ...(hostFigures.canBackUp ? [{ name: "backup", title: t`Backup`, Part: Backup }] : []),
    { name: "log", title: t({ message: "Log", context: "of what hosts did" }), Part: Log },
  ];
  const [search] = useSearchParams();
  const shown = parts.find(({ name }) => name === search.get("show")) ?? members;
  const figures = [
    [t`People`, hostFigures.players],
    [t`With an account`, hostFigures.accounts],
    [t`Here this week`, hostFigures.playersThisWeek],
    [t`Games so far`, hostFigures.games],
  ] as const;

  return (
    <div className="page host">
      <div className="page-heading">
        <h1>{title}</h1>
        <p>{server.isPrivate ? t`Only the invited get in.` : t`Anyone who has the address can play here.`}</p>
      </div>
      <dl className="host-figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure.toLocaleString(i18n.locale)}</dd>
          </div>
        ))}
      </dl>
      <nav className="buttons" aria-label={title}>
        {parts.map((part) => (
          <Link
            key={part.name}
            href={`/host?show=${part.name}`}
            replace
            className={part === shown ? "button primary" : "button"}
            aria-current={part === shown ? "page" : undefined}
          >
            {part.title}
          </Link>
        ))}
      </nav>
      <section className="card" aria-label={shown.title}>
        <h2>{shown.title}</h2>
        <shown.Part />
      </section>
    </div>
  );
}
