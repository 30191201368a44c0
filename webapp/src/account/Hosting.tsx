import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { Link } from "wouter";
import { graphql } from "../api/graphql.ts";
import { useRecovery } from "../api/useRecovery.ts";
import { HostActionFields, HostActionLine } from "../people/HostActionLine.tsx";

const MyHosting = graphql("query MyHosting { isHost hostActionsOnMe { ...HostActionFields } }", [HostActionFields]);

/** The way to the host’s page for a host, and for anyone what hosts have done to them. Most players see neither. */
export function Hosting() {
  const [{ data }, reload] = useQuery({ query: MyHosting });
  useRecovery(reload);
  if (!data) return null;
  const { isHost, hostActionsOnMe: actions } = data;
  return (
    <>
      {isHost && (
        <section className="card">
          <h2>{t`You’re a host`}</h2>
          <p>{t`See who is here, and look after invitations, scores and open games.`}</p>
          <Link href="/host" className="button primary">
            {t`Host’s page`}
          </Link>
        </section>
      )}
      {actions.some(({ kind }) => kind !== "PROMOTED") && (
        <section className="card">
          <h2>{t`What hosts have done`}</h2>
          {actions.some(({ kind }) => kind === "MADE_LINK") && (
            <p>{t`Whoever uses a sign-in link sees your games and chats. If you didn’t ask for one, ask the host why.`}</p>
          )}
          <ul className="host-actions">
            {actions.map((action) => (
              <li key={action.id}>
                <HostActionLine action={action} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
