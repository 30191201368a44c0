import "./home.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, useDeferredValue, useState } from "react";
import { NewMessages } from "../chat/UnreadMarks.tsx";
import { catalog } from "../games/catalog.ts";
import { useMyGames } from "../play/MyGames.tsx";
import { isInvited, playersOf } from "../play/seats.ts";
import { useMyTournaments } from "../tournaments/useMyTournaments.ts";
import { lazyPart } from "../ui/lazyPart.tsx";
import { Loading } from "../ui/Notice.tsx";
import { GameBox } from "./GameBox.tsx";
import { firstInSight, YourGames } from "./YourGames.tsx";

const Invitations = lazy(() => import("./Invitations.tsx"));
const MyTournaments = lazy(() => import("../tournaments/MyTournaments.tsx"));
const Shelves = lazyPart(() => import("./Shelves.tsx"));

export function HomePage() {
  // A list with the first invitation or tournament is held back until the code that draws it has come.
  const games = useDeferredValue(useMyGames());
  const tournaments = useDeferredValue(useMyTournaments());
  const underWay = tournaments?.filter(({ status }) => status !== "FINISHED") ?? [];
  const past = tournaments?.filter(({ status }) => status === "FINISHED") ?? [];
  const unfinished = games?.filter((game) => game.status !== "FINISHED" && !isInvited(game));
  // Without a socket, an invitation would stay until the list is next read.
  const [declined, setDeclined] = useState<string[]>([]);
  const invitations = games?.filter((game) => isInvited(game) && !declined.includes(game.id));

  // The boxes wait for the first lists, which would push them from under a finger. After that they
  // stay, through the moment when a first game makes a guest of the visitor.
  const [ready, setReady] = useState(false);
  if (games && tournaments && !ready) setReady(true);

  return (
    <div className="page">
      <div className="page-heading hero">
        <h1>
          <Trans>
            Pull up a <em>chair.</em>
          </Trans>
        </h1>
        <p>{t`Play a friend with just a link, or take on the computer. No account needed.`}</p>
      </div>

      {games && invitations && invitations.length > 0 && (
        <Invitations
          games={invitations}
          company={games.flatMap(playersOf)}
          onDeclined={(id) => setDeclined((ids) => [...ids, id])}
        />
      )}
      {unfinished && unfinished.length > 0 && <YourGames games={unfinished} />}
      {unfinished && <NewMessages inSight={firstInSight(unfinished)} />}
      {!ready && <Loading />}
      {ready && (
        <>
          {underWay.length > 0 && <MyTournaments tournaments={underWay} />}
          <div className="boxes">
            {catalog.map((definition) => (
              <GameBox key={definition.kind} definition={definition} />
            ))}
          </div>
          <Shelves pastTournaments={past} />
        </>
      )}
    </div>
  );
}
