import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { tournamentPath } from "../addresses.ts";
import { graphql } from "../api/graphql.ts";
import { LinkShelf } from "../ui/LinkShelf.tsx";

const Recent = graphql("query RecentTournaments { myTournaments { id title roundsStarted } }");

/** An alert can lead to a game that an award has deleted. Nothing then names its tournament, so this offers the viewer's. */
export default function MaybeAwarded() {
  const [{ data }] = useQuery({ query: Recent });
  const links = (data?.myTournaments ?? [])
    .filter(({ roundsStarted }) => roundsStarted > 0)
    .map(({ id, title }) => ({ href: tournamentPath(id), title, note: t`See what was decided` }));
  return <LinkShelf name="tournaments" heading={t`Was it a tournament game?`} links={links} />;
}
