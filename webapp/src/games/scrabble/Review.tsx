import "./scrabble.css";
import "./review.css";
import { plural, t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { useState } from "react";
import { useQuery } from "urql";
import { Link } from "wouter";
import { gamePath } from "../../addresses.ts";
import type { Game } from "../../api/game.ts";
import { graphql } from "../../api/graphql.ts";
import { namer } from "../../play/seats.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Failure, Loading, Notice } from "../../ui/Notice.tsx";
import { usePageTitle } from "../../ui/pageTitle.ts";
import type { Square } from "../../ui/square.ts";
import { useKeys } from "../../ui/useKeys.ts";
import { Board } from "./Board.tsx";
import { GcgDownload } from "./GcgDownload.tsx";
import { narrate, wordsOf } from "./narration.ts";
import { useRules } from "./rules.ts";
import { ScoreChart } from "./ScoreChart.tsx";
import { Stage } from "./Stage.tsx";
import { type Play, PlayFields, type Scrabble, TurnFields } from "./state.ts";
import { Tile } from "./Tile.tsx";

const ReviewQuery = graphql(
  `query Review($gameId: ID!) {
    scrabbleReview(gameId: $gameId) {
      board rack exchangedTiles pointsMissed
      turn { ...TurnFields }
      bestPlays { ...PlayFields }
    }
  }`,
  [TurnFields, PlayFields],
);

type Step = ResultOf<typeof ReviewQuery>["scrabbleReview"][number];

export default function Review({ game }: { game: Game<Scrabble> }) {
  // A review is costly for the server and never changes.
  const [{ data, error }, reload] = useQuery({
    query: ReviewQuery,
    variables: { gameId: game.id },
    requestPolicy: "cache-first",
  });
  const [index, setIndex] = useState(0);
  const steps = data?.scrabbleReview;
  const step = steps?.[index];

  if (!steps) {
    return (
      <>
        <h1 className="unseen">{t`Game review`}</h1>
        {error ? <Failure error={error} onRetry={reload} /> : <Loading>{t`Looking for the best plays…`}</Loading>}
      </>
    );
  }
  if (!step) {
    return (
      <Notice word={t`NONE`} title={t`There’s nothing to review`}>
        {t`This game ended before anyone moved.`}
      </Notice>
    );
  }
  return (
    <Turn game={game} steps={steps} step={step} goTo={(to) => setIndex(Math.min(Math.max(to, 0), steps.length - 1))} />
  );
}

interface TurnProps {
  game: Game<Scrabble>;
  steps: Step[];
  step: Step;
  goTo(index: number): void;
}

function Turn({ game, steps, step, goTo }: TurnProps) {
  usePageTitle(t`Scrabble review`);
  const rules = useRules(game.state);
  const [chosen, setChosen] = useState<Play>();
  const suggestion = step.bestPlays.find((play) => play === chosen);
  const shown = suggestion ?? step.turn.play;
  const told = narrate(step.turn, namer(game)(step.turn.seat));
  const index = steps.indexOf(step);
  const rack = [...(step.rack ?? "")].map((face, slot) => ({ face, slot }));
  const held = rack.map(({ face }) => rules.spell(face)).join(" ");

  useKeys((event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (move && !event.defaultPrevented) goTo(index + move);
  });

  return (
    <div className="room review" data-kind={game.kind}>
      <h1 className="room-title">{t`Game review`}</h1>
      <Stage
        caption={
          <p>
            {suggestion
              ? t`${{ words: wordsOf(suggestion) }} would have scored ${plural({ score: suggestion.score }, { one: "# point", other: "# points" })}.`
              : told}
          </p>
        }
        moment={shown}
        board={
          <Board
            board={step.board}
            rules={rules}
            groups={[{ look: suggestion ? "suggested" : "last", tiles: shown?.tiles ?? [] }]}
            score={shown?.score}
          />
        }
      >
        <div className="rack" role="img" aria-label={held ? t`Rack held: ${held}` : t`Rack held: none`}>
          {rack.map(({ face, slot }) => (
            <span key={slot}>
              <Tile face={face} rules={rules} />
            </span>
          ))}
        </div>
        <div className="stepper">
          <button
            type="button"
            className="control"
            aria-label={t`Previous turn`}
            aria-disabled={index === 0}
            onClick={() => goTo(index - 1)}
          >
            <Icon name="back" />
          </button>
          <input
            type="range"
            aria-label={t`Turn`}
            min={1}
            max={steps.length}
            value={index + 1}
            onChange={(event) => goTo(event.target.valueAsNumber - 1)}
          />
          <button
            type="button"
            className="control"
            aria-label={t`Next turn`}
            aria-disabled={index === steps.length - 1}
            onClick={() => goTo(index + 1)}
          >
            <Icon name="forward" />
          </button>
        </div>
      </Stage>

      <section className="details card" aria-label={t`This turn`}>
        <div role="status" className="verdict">
          <h2>{t`Turn ${{ number: index + 1 }} of ${{ total: steps.length }}`}</h2>
          {step.bestPlays.length > 0 && (
            <span className={step.pointsMissed === 0 ? "badge strong" : "badge"}>
              {step.pointsMissed === 0
                ? t`Top score`
                : plural({ missed: step.pointsMissed }, { one: "# point missed", other: "# points missed" })}
            </span>
          )}
          <p>
            {told} {step.exchangedTiles && t`Put back: ${{ tiles: step.exchangedTiles }}.`}
          </p>
        </div>
        {step.rack && step.bestPlays.length === 0 && <p>{t`There was no play to suggest with this rack.`}</p>}
        {step.bestPlays.length > 0 && (
          <div>
            <small>{t`Choose one of the best plays to see it.`}</small>
            <BestPlays plays={step.bestPlays} chosen={suggestion} onChoose={setChosen} />
          </div>
        )}
      </section>

      <div className="extras">
        <ScoreChart game={game} steps={steps} current={index} />
        <div className="game-actions">
          <Link href={gamePath(game.id)} className="button quiet">
            <Icon name="back" />
            {t`Back to the game`}
          </Link>
          {game.seats.length === 2 && <GcgDownload gameId={game.id} />}
        </div>
      </div>
    </div>
  );
}

function placeOf({ row, column }: Square): string {
  return t`row ${row}, column ${column}`;
}

function BestPlays({ plays, chosen, onChoose }: { plays: Play[]; chosen?: Play; onChoose(play?: Play): void }) {
  return (
    <ol className="best-plays" aria-label={t`Best plays`}>
      {plays.map((play) => (
        <li key={JSON.stringify(play.tiles)}>
          <button
            type="button"
            aria-pressed={play === chosen}
            onClick={() => onChoose(play === chosen ? undefined : play)}
          >
            <b>{play.words[0]?.text}</b>
            <small>{play === chosen ? t`on the board` : play.tiles[0] && placeOf(play.tiles[0])}</small>
            <b>{play.score}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
