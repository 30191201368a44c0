import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useServerNow } from "../api/clock.ts";
import { graphql } from "../api/graphql.ts";
import { isolate } from "../names.ts";
import { dateOf, timeAgo } from "../wording.ts";
import { type Member, MemberDialog, MemberFields } from "./MemberDialog.tsx";
import { PagedList } from "./PagedList.tsx";

const HostMembers = graphql(
  `query HostMembers($first: Int!, $offset: Int!, $search: String! = "") {
    items: hostMembers(first: $first, offset: $offset, search: $search) { ...MemberFields }
  }`,
  [MemberFields],
);

const tickMs = 60_000;

export function Members() {
  const [chosen, setChosen] = useState<Member>();
  const now = useServerNow(tickMs);
  const activity = ({ playedAt, seenAt }: Member) =>
    playedAt
      ? t`Last played ${{ ago: timeAgo(now - Date.parse(playedAt)) }}`
      : t`No games. Last here on ${{ date: dateOf(new Date(seenAt), { dateStyle: "medium" }) }}`;
  return (
    <>
      <PagedList
        query={HostMembers}
        searchLabel={t`Find a name`}
        empty={t`Nobody is here.`}
        keyOf={({ player }) => player.id}
      >
        {(member) => (
          <>
            <div>
              <span>
                <bdi>{member.player.name}</bdi> {member.isHost && <span className="badge strong">{t`Host`}</span>}
                {member.player.isGuest && <span className="badge">{t`Guest`}</span>}
              </span>
              <small>{activity(member)}</small>
            </div>
            <button
              type="button"
              className="button"
              aria-label={t`Manage ${{ name: isolate(member.player.name) }}`}
              onClick={() => setChosen(member)}
            >
              {t`Manage`}
            </button>
          </>
        )}
      </PagedList>
      {chosen && <MemberDialog member={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
