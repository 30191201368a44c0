import "./home.css";
import { useState } from "react";
import { useViewer } from "../api/session.ts";
import { catalog } from "../games/catalog.ts";
import { useMyGames } from "../play/MyGames.tsx";
import { Loading } from "../ui/Notice.tsx";
import { FinishedGames } from "./FinishedGames.tsx";
import { GameBox } from "./GameBox.tsx";
import { GameList } from "./GameList.tsx";
import { OpenGames } from "./OpenGames.tsx";
import { byUrgency } from "./urgency.ts";

export function HomePage() {
  const viewer = useViewer();
  const games = useMyGames();
  const unfinished = games?.filter((game) => game.status !== "FINISHED").sort(byUrgency);
  const finishedLately = games?.filter((game) => game.status === "FINISHED").length ?? 0;

  // The boxes wait for the first list, or it would push them from under a finger. After that they
  // stay, through the moment when a first game makes a guest of the visitor.
  const [ready, setReady] = useState(false);
  if (games && !ready) setReady(true);

  return (
    <div className="page">
      <div className="page-heading hero">
        <h1>
          Pull up a <em>chair.</em>
        </h1>
        <p>Play a friend with just a link, or take on the computer. No account needed.</p>
      </div>

      {!ready && <Loading />}
      {unfinished && unfinished.length > 0 && (
        <section className="shelf" aria-label="Your games">
          <h2>Your games</h2>
          <GameList games={unfinished} />
        </section>
      )}
      {ready && (
        <>
          <div className="boxes">
            {catalog.map((definition) => (
              <GameBox key={definition.kind} definition={definition} />
            ))}
          </div>
          <div className="shelves">
            <OpenGames />
            <FinishedGames key={`${viewer?.id} ${finishedLately}`} />
          </div>
        </>
      )}
    </div>
  );
}
