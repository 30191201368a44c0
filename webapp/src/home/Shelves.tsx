import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { useViewer } from "../api/session.ts";
import { catalog } from "../games/catalog.ts";
import { PeopleList } from "../people/PeopleList.tsx";
import MyTournaments from "../tournaments/MyTournaments.tsx";
import type { MyTournament } from "../tournaments/useMyTournaments.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { MySets } from "../wordsets/MySets.tsx";
import { FinishedGames } from "./FinishedGames.tsx";
import { InviteButtons } from "./InviteButtons.tsx";
import { OpenGames } from "./OpenGames.tsx";

const tools: { path: string; icon: IconName; label(): string }[] = [
  { path: "/tournaments/new", icon: "trophy", label: () => t`Organise a tournament` },
  { path: "/sets/new", icon: "book", label: () => t`Word set for a class` },
  ...catalog.flatMap((definition) => definition.tools ?? []),
];

/** What lies below the ways to start a game. */
export default function Shelves({ pastTournaments }: { pastTournaments: MyTournament[] }) {
  const viewer = useViewer();
  return (
    <>
      <nav className="tools" aria-label={t`More to do`}>
        {tools.map(({ path, icon, label }) => (
          <Link key={path} href={path} className="button quiet">
            <Icon name={icon} />
            {label()}
          </Link>
        ))}
      </nav>
      {viewer && <MySets key={`sets of ${viewer.id}`} />}
      {viewer && (
        <PeopleList key={viewer.id} invite={(friend, name) => <InviteButtons friend={friend} name={name} />} />
      )}
      <div className="shelves">
        <OpenGames />
        {viewer && <FinishedGames key={viewer.id} viewerId={viewer.id} />}
        <MyTournaments tournaments={pastTournaments} past />
      </div>
    </>
  );
}
