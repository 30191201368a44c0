import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { useViewer } from "../api/session.ts";
import { PeopleList } from "../people/PeopleList.tsx";
import { MyTournaments } from "../tournaments/MyTournaments.tsx";
import { Icon } from "../ui/Icon.tsx";
import { MySets } from "../wordsets/MySets.tsx";
import { FinishedGames } from "./FinishedGames.tsx";
import { InviteButtons } from "./InviteButtons.tsx";
import { OpenGames } from "./OpenGames.tsx";

/** What lies below the ways to start a game. */
export default function Shelves() {
  const viewer = useViewer();
  return (
    <>
      <Link href="/tournaments/new" className="button quiet organise">
        <Icon name="trophy" />
        {t`Organise a tournament`}
      </Link>
      {viewer && <MyTournaments key={`tournaments ${viewer.id}`} />}
      {viewer && <MySets key={`sets of ${viewer.id}`} />}
      {viewer && (
        <PeopleList key={viewer.id} invite={(friend, name) => <InviteButtons friend={friend} name={name} />} />
      )}
      <div className="shelves">
        <OpenGames />
        <FinishedGames key={viewer?.id} />
      </div>
    </>
  );
}
