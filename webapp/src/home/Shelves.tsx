import { useViewer } from "../api/session.ts";
import { PeopleList } from "../people/PeopleList.tsx";
import { FinishedGames } from "./FinishedGames.tsx";
import { InviteButtons } from "./InviteButtons.tsx";
import { OpenGames } from "./OpenGames.tsx";

/** What lies below the ways to start a game. */
export default function Shelves() {
  const viewer = useViewer();
  return (
    <>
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
