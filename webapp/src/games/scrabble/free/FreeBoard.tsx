import "../scrabble.css";
import "./free.css";
import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { explain } from "../../../api/errors.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { usePageTitle } from "../../../ui/pageTitle.ts";
import { toast } from "../../../ui/Toast.tsx";
import { Choices } from "../analysis/Choices.tsx";
import { Coordinates } from "../analysis/Coordinates.tsx";
import { type Choice, keyOf, scoreOf } from "../analysis/choice.ts";
import { chanceText, nameOf } from "../analysis/notation.ts";
import { type Question, useAnalysis } from "../analysis/useAnalysis.ts";
import { Board } from "../Board.tsx";
import { useRules } from "../rules.ts";
import { Stage } from "../Stage.tsx";
import { Palette } from "./Palette.tsx";
import { Particulars } from "./Particulars.tsx";
import { emptyPosition, type Position } from "./position.ts";
import { RackField } from "./RackField.tsx";
import { useEditor } from "./useEditor.ts";

export interface Study {
  position: Position;
  lexicon: string;
  /** Undefined while the position is being set up. */
  depth: Question["depth"] | undefined;
}

interface FreeBoardProps {
  study: Study;
  language: string;
  /** Whether another word list stands in for the one that was asked for. */
  listMissing: boolean;
  /** The browser's Back button takes back an `undoable` change. */
  onChange(study: Study, undoable?: boolean): void;
}

/** A board on which any position can be set up and analysed. */
export function FreeBoard({ study, language, listMissing, onChange }: FreeBoardProps) {
  usePageTitle(t`Free board`);
  const { position, lexicon, depth } = study;
  const { board, rack, score, against } = position;
  const rules = useRules({ lexicon, language });
  const edit = (edited: Position) => onChange({ ...study, position: edited });
  const editor = useEditor(position, edit, rules, depth !== undefined);

  const question = { board, rack, lead: score - against, depth: depth ?? "QUICK", first: 10, lexicon };
  const { choices, refusal, thinking } = useAnalysis(question, !depth);
  const [picked, setPicked] = useState<Choice>();
  const chosen = choices?.find((choice) => picked && keyOf(choice) === keyOf(picked)) ?? choices?.[0];

  function analyse(to: Study["depth"]) {
    if (to && !rack) {
      editor.toRack();
      return toast(t`Put some tiles on the rack first.`);
    }
    setPicked(undefined);
    onChange({ ...study, depth: to });
  }

  function caption(): string {
    if (refusal) return explain(refusal);
    if (thinking) return depth === "DEEP" ? t`Playing each move on…` : t`Looking for the best plays…`;
    if (chosen) {
      const [move, points, chance] = [nameOf(chosen, board, rules), scoreOf(chosen), chanceText(chosen.winChance)];
      return t`${move}: ${plural(points, { one: "# point", other: "# points" })}, and a chance to win of ${chance}.`;
    }
    if (!editor.pen.cursor) return t`Choose the tiles of the rack.`;
    return editor.pen.asBlank ? t`Choose the blank’s letter` : t`Pick a square, then choose its tile.`;
  }

  const depthButton = (to: Question["depth"], label: string) => (
    <button
      type="button"
      className={!depth && to === "QUICK" ? "control play" : "control"}
      aria-pressed={depth && depth === to}
      onClick={() => analyse(to)}
    >
      {label}
    </button>
  );

  return (
    <div className="room free-board" data-cloth="green" data-kind="SCRABBLE">
      <h1 className="room-title">{t`Free board`}</h1>
      {listMissing && (
        <p className="refusal" role="alert">
          {t`This server doesn’t have that position’s word list, so another is used.`}
        </p>
      )}
      <Stage
        board={
          <Coordinates>
            <Board
              board={board}
              rules={rules}
              groups={[{ look: "suggested", tiles: chosen?.play?.tiles ?? [] }]}
              score={chosen?.play?.score}
              describedBy="free-board-keys"
              {...(!depth && { cursor: editor.pen.cursor, onPoint: editor.point, onTap: editor.tap })}
            />
          </Coordinates>
        }
        caption={<p role="status">{caption()}</p>}
        moment={chosen}
        aids={depth && { board, lexicon }}
      >
        <RackField
          rack={rack}
          rules={rules}
          active={!depth && !editor.pen.cursor}
          onPress={() => {
            editor.toRack();
            analyse(undefined);
          }}
        />
        {depth ? (
          <div className="found" aria-busy={thinking}>
            {choices && (
              <Choices
                label={t`Best moves`}
                choices={choices}
                board={board}
                rules={rules}
                chances={depth === "DEEP"}
                chosen={chosen}
                onChoose={setPicked}
              />
            )}
          </div>
        ) : (
          <Palette position={position} rules={rules} editor={editor} />
        )}
        <div className="controls">
          <button type="button" className="control" onClick={depth ? () => analyse(undefined) : editor.erase}>
            <Icon name={depth ? "back" : "erase"} />
            {depth ? t`Edit` : t`Erase`}
          </button>
          {depthButton("QUICK", t`Quick analysis`)}
          {depthButton("DEEP", t`Deep analysis`)}
        </div>
      </Stage>
      <Particulars
        position={position}
        lexicon={lexicon}
        // Every digit of a score would otherwise start an analysis.
        onChange={(edited) => onChange({ lexicon, position: edited, depth: undefined })}
        onList={(id) => onChange({ ...study, lexicon: id })}
        onClear={() => onChange({ lexicon, position: emptyPosition, depth: undefined }, true)}
      />
    </div>
  );
}
