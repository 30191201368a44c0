import { t } from "@lingui/core/macro";
import { useQuery } from "urql";
import { tournamentPath } from "../addresses.ts";
import { graphql } from "../api/graphql.ts";
import { useNewResults } from "../play/MyGames.tsx";
import { LinkShelf } from "../ui/LinkShelf.tsx";
import { stageOf } from "./wording.ts";

const Mine = graphql("query MyTournaments { myTournaments(first: 100) { id title status roundsStarted isOrganiser } }");

/** The tournaments that the viewer, who is signed in, organises or has entered. */
export function MyTournaments() {
  const [{ data }, reload] = useQuery({ query: Mine });
  useNewResults(reload);
  const links = data?.myTournaments.map((tournament) => ({
    href: tournamentPath(tournament.id),
    title: tournament.title,
    note: [stageOf(tournament), tournament.isOrganiser && t`you organise`].filter(Boolean).join(" · "),
  }));
  return <LinkShelf name="tournaments" heading={t`Your tournaments`} links={links ?? []} />;
}
