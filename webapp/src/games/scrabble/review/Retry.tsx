import { t } from "@lingui/core/macro";
import { useReducer, useState } from "react";
import { ask } from "../../../api/client.ts";
import { graphql } from "../../../api/graphql.ts";
import { useAction } from "../../../ui/useAction.ts";
import { Coordinates } from "../analysis/Coordinates.tsx";
import { type Choice, ChoiceFields } from "../analysis/choice.ts";
import { equityText, nameOf } from "../analysis/notation.ts";
import { Board } from "../Board.tsx";
import { attempt, type Command, Controls } from "../Controls.tsx";
import { newDraft, reduceDraft } from "../draft.ts";
import { ExchangePicker } from "../Pickers.tsx";
import { PreviewLine } from "../PreviewLine.tsx";
import type { Rules } from "../rules.ts";
import { Stage } from "../Stage.tsx";
import type { PlacedTile } from "../state.ts";
import { rackSize } from "../state.ts";
import { tooFewToExchange, usePlacing } from "../usePlacing.tsx";
import { useTyping } from "../useTyping.ts";
import { forgivable, negligible } from "./grade.ts";
import { bagBefore, type Step } from "./record.ts";

const Judge = graphql(
  `query Judge($board: [String!]!, $rack: String!, $leads: [Int!]!, $tiles: [TileInput!], $exchange: String, $lexicon: ID!) {
    judgeScrabbleMove(board: $board, rack: $rack, leads: $leads, tiles: $tiles, exchange: $exchange, lexicon: $lexicon) {
      equityLost
      played { ...ChoiceFields }
    }
  }`,
  [ChoiceFields],
);

interface RetryProps {
  step: Step;
  lexicon: string;
  rules: Rules;
  onReveal(): void;
  onClose(): void;
}

/** A turn to play again, as often as wanted. Each move is weighed, and the best is not named. */
export function Retry({ step, lexicon, rules, onReveal, onClose }: RetryProps) {
  const { board, leads } = step;
  const rack = step.rack ?? "";
  const [draft, dispatch] = useReducer(reduceDraft, { board, rack }, newDraft);
  const placing = usePlacing({ draft, change: dispatch, position: { board, lexicon }, rules });
  const { tiles, preview } = placing;
  const [exchanging, setExchanging] = useState(false);

  // A verdict stands until the tiles on the board change.
  const placed = JSON.stringify(tiles);
  const [last, setLast] = useState<{ placed: string; move: Choice; lost: number }>();
  const verdict = last?.placed === placed ? last : undefined;
  const { run } = useAction();
  function judge(move: { tiles?: PlacedTile[]; exchange?: string }) {
    setExchanging(false);
    if (!move.tiles) dispatch({ type: "recall" });
    run(async () => {
      const { played, equityLost } = (await ask(Judge, { board, rack, leads, lexicon, ...move })).judgeScrabbleMove;
      setLast({ placed: JSON.stringify(move.tiles ?? []), move: played, lost: equityLost });
    });
  }

  const bag = bagBefore(step, rules) ?? rackSize;
  const smallBag = bag >= rackSize ? undefined : tooFewToExchange(bag);
  const play: Command = { run: () => judge({ tiles }), obstacle: placing.obstacle };
  useTyping(draft, dispatch, () => attempt(play), rules);

  return (
    <>
      <Stage
        board={
          <Coordinates>
            <Board {...placing.boardProps} groups={[{ look: "drafted", tiles: placing.resting }]} />
          </Coordinates>
        }
        caption={
          <>
            <p role="status" className={verdict && "judged"}>
              {verdict
                ? feedback(nameOf(verdict.move, board, rules), verdict.lost, step.equityLost)
                : t`Look for the best move.`}
            </p>
            <PreviewLine {...(verdict ? {} : preview)} />
          </>
        }
        moment={verdict}
        aids={{ board, lexicon }}
        onUntap={placing.untap}
      >
        {placing.rack}
        <Controls
          shuffle={placing.shuffle}
          recall={placing.recall}
          exchange={{ run: () => setExchanging(true), obstacle: smallBag }}
          skip={{ run: () => judge({}) }}
          play={play}
        />
        <div className="controls ways-out">
          <button type="button" className="control" onClick={onClose}>
            {t`Back to the review`}
          </button>
          <button type="button" className="control" onClick={onReveal}>
            {t`Show the best move`}
          </button>
        </div>
        {placing.carriedTile}
      </Stage>

      {placing.blankPicker}
      {exchanging && (
        <ExchangePicker
          tiles={draft.tiles}
          rules={rules}
          endsGame={false}
          onExchange={(exchange) => judge({ exchange })}
          onClose={() => setExchanging(false)}
        />
      )}
    </>
  );
}

function feedback(move: string, lost: number, lostInGame: number): string {
  const equity = equityText(lost);
  if (lost < negligible) return t`You found it! No move is better than ${move}.`;
  if (lost < forgivable) return t`Very close! ${move} is only ${equity} short of the best.`;
  return lost < lostInGame - negligible
    ? t`${move} beats the move in the game, but is still ${equity} short of the best.`
    : t`${move} is ${equity} short of the best, and no better than the move in the game.`;
}
