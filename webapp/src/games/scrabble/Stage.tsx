import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { Icon } from "../../ui/Icon.tsx";
import { useDoubleTap } from "./useDoubleTap.ts";
import { useZoom } from "./useZoom.ts";

interface StageProps {
  board: ReactNode;
  /** A few lines about the board. */
  caption: ReactNode;
  /** When this changes, a zoomed board pans to the play that stands out, unless a move is being made on it. */
  moment: unknown;
  /** Takes back what the first tap of a double tap did. */
  onUntap?(): void;
  /** The rack and buttons. */
  children?: ReactNode;
}

/** A board that zooms and pans, beside what stays put. */
export function Stage({ board, caption, moment, onUntap, children }: StageProps) {
  const scene = useRef<HTMLDivElement>(null);
  const { zoomed, toggle, toggleAt, showAction } = useZoom(scene);
  const doubleTap = useDoubleTap((x, y) => {
    onUntap?.();
    toggleAt([x, y]);
  });

  const follow = useEffectEvent(() => {
    if (zoomed && !scene.current?.querySelector("[data-holds=drafted]")) showAction();
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new moment is the reason to look
  useEffect(() => follow(), [moment]);

  const zoomLabel = zoomed ? t`Zoom out` : t`Zoom in`;
  return (
    <div className="stage cloth scrabble" {...doubleTap}>
      <div ref={scene} className="scene" data-zoomed={zoomed}>
        {board}
      </div>
      <div className="hand">
        <div className="caption">{caption}</div>
        <button type="button" className="control zoom" aria-label={zoomLabel} title={zoomLabel} onClick={toggle}>
          <Icon name={zoomed ? "zoomOut" : "zoomIn"} />
        </button>
        {children}
      </div>
    </div>
  );
}
