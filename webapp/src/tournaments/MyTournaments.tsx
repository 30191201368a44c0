import { t } from "@lingui/core/macro";
import { tournamentPath } from "../addresses.ts";
import { LinkShelf } from "../ui/LinkShelf.tsx";
import type { MyTournament } from "./useMyTournaments.ts";
import { stageOf } from "./wording.ts";

/** A shelf of the viewer's tournaments: those that are under way, or else those that are `past`. */
export default function MyTournaments({ tournaments, past }: { tournaments: MyTournament[]; past?: boolean }) {
  const links = tournaments.map((tournament) => ({
    href: tournamentPath(tournament.id),
    title: tournament.title,
    note: [!past && stageOf(tournament), tournament.isOrganiser && t`you organise`].filter(Boolean).join(" · "),
  }));
  return past ? (
    <LinkShelf name="past tournaments" heading={t`Finished tournaments`} links={links} />
  ) : (
    <LinkShelf name="tournaments" heading={t`Your tournaments`} links={links} />
  );
}
