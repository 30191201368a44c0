import { t } from "@lingui/core/macro";
import { type MouseEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Icon } from "../../ui/Icon.tsx";
import { CheckerButton } from "../../words/CheckerButton.tsx";
import { type Aids, wordsAt } from "./aids.ts";
import { squareOf } from "./cells.ts";
import { isLetterKey } from "./keys.ts";
import { TappedWords } from "./TappedWords.tsx";
import { useDoubleTap } from "./useDoubleTap.ts";
import { useZoom } from "./useZoom.ts";

interface StageProps {
  board: ReactNode;
  /** A few lines about the board. */
  caption: ReactNode;
  /** When this changes, a zoomed board pans to the play that stands out, unless a move is being made on it. */
  moment: unknown;
  /** With these, a tap on a word shows its meaning, and a button opens the word checker. */
  aids?: Aids | undefined;
  /** Takes back what the first tap of a double tap did. */
  onUntap?(): void;
  /** The rack and buttons. */
  children?: ReactNode;
}

/** A board that zooms and pans, beside what stays put. */
export function Stage({ board, caption, moment, aids, onUntap, children }: StageProps) {
  const scene = useRef<HTMLDivElement>(null);
  const { zoomed, toggle, toggleAt, showAction } = useZoom(scene);
  const [tapped, setTapped] = useState<{ words: string[]; moment: unknown }>();
  const doubleTap = useDoubleTap((x, y) => {
    setTapped(undefined);
    onUntap?.();
    toggleAt([x, y]);
  });

  const follow = useEffectEvent(() => {
    if (zoomed && !scene.current?.querySelector("[data-holds=drafted]")) showAction();
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new moment is the reason to look
  useEffect(() => follow(), [moment]);

  // The caption goes back to the game at the next move, or once the player types or turns to the rack.
  function noteTap({ target }: MouseEvent) {
    const square = squareOf(target);
    if (square) setTapped(aids && { words: wordsAt(aids.board, square), moment });
    else if (target instanceof Element && target.closest(".rack, .controls")) setTapped(undefined);
  }

  const zoomLabel = zoomed ? t`Zoom out` : t`Zoom in`;
  return (
    <div
      className="stage cloth scrabble"
      {...doubleTap}
      onClickCapture={noteTap}
      onKeyDownCapture={({ key }) => isLetterKey(key) && setTapped(undefined)}
    >
      <div ref={scene} className="scene" data-zoomed={zoomed}>
        {board}
      </div>
      <div className="hand">
        {aids && <CheckerButton lexicon={aids.lexicon} className="control checker" />}
        <div className="caption">
          {aids && (
            <TappedWords words={tapped && tapped.moment === moment ? tapped.words : []} lexicon={aids.lexicon} />
          )}
          {caption}
        </div>
        <button type="button" className="control zoom" aria-label={zoomLabel} title={zoomLabel} onClick={toggle}>
          <Icon name={zoomed ? "zoomOut" : "zoomIn"} />
        </button>
        {children}
      </div>
    </div>
  );
}
