import type { GameDefinition } from "../games/definition.ts";
import { Icon } from "../ui/Icon.tsx";
import { useAction } from "../ui/useAction.ts";
import { useNewGame } from "./useNewGame.tsx";

/** One kind of game on the home page, with the ways to start it. */
export function GameBox({ definition }: { definition: GameDefinition }) {
  const { start, choose, dialog } = useNewGame(definition);
  const { run, busy } = useAction();

  return (
    <section className="box" data-cloth={definition.cloth} aria-label={definition.title()}>
      <div className="box-lid cloth" aria-hidden="true">
        <definition.Art />
      </div>
      <div className="box-label">
        <h2>{definition.title()}</h2>
        <p>{definition.tagline()}</p>
      </div>
      <div className="buttons">
        {definition.starts.map(({ label, settings }, index) => (
          <button
            key={JSON.stringify(settings)}
            type="button"
            className={index === 0 ? "button primary" : "button"}
            aria-busy={busy}
            onClick={() => run(() => start(settings))}
          >
            {label()}
          </button>
        ))}
      </div>
      <button type="button" className="button quiet" onClick={choose}>
        <Icon name="sliders" />
        {definition.optionsLabel()}
      </button>
      {dialog}
    </section>
  );
}
