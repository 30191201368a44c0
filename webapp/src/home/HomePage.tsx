import "./home.css";
import { useViewer } from "../api/session.ts";
import { catalog } from "../games/catalog.ts";
import { useMyGames } from "../shell/MyGames.tsx";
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

  return (
    <div className="page">
      <div className="page-heading hero">
        <h1>
          Pull up a <em>chair.</em>
        </h1>
        <p>Play a friend with just a link, or take on the computer. No account needed.</p>
      </div>

      {/* Drawn together, so that the buttons do not jump from under a finger when the list arrives. */}
      {!unfinished && <Loading />}
      {unfinished && unfinished.length > 0 && (
        <section className="shelf" aria-label="Your games">
          <h2>Your games</h2>
          <GameList games={unfinished} />
        </section>
      )}
      {unfinished && (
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
