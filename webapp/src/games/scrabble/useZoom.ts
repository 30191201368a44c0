import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { type Point, usePinch } from "./usePinch.ts";

const closeUp = 2;
const closest = 3;

/**
 * Fits the board to the element that shows it, and magnifies it there. Panning is that element's own
 * scrolling. A pinch sets the size without rendering the board.
 */
export function useZoom(scene: RefObject<HTMLElement | null>) {
  const scale = useRef(1);
  const [zoomed, setZoomed] = useState(false);

  function resize(to: number) {
    if (!scene.current) return;
    const { offsetWidth, offsetHeight, parentElement: stage } = scene.current;
    scale.current = to;
    stage?.style.setProperty("--board-width", `${Math.min(offsetWidth, offsetHeight) * to}px`);
    setZoomed(to > 1);
  }

  const refit = useEffectEvent(() => showAction());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(refit);
    if (scene.current) observer.observe(scene.current, { box: "border-box" });
    return () => observer.disconnect();
  }, [scene]);

  const boardBox = () => scene.current?.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();

  /** The spot of the board at a point of the screen, in fractions of its side. */
  function spotAt([x, y]: Point): Point {
    const { left, top, width } = boardBox();
    return [(x - left) / width, (y - top) / width];
  }

  /** Zooms, and brings a spot of the board as near to a point of the screen as it can come. */
  function zoom(to: number, spot: Point, [x, y]: Point) {
    resize(to);
    const { left, top, width } = boardBox();
    scene.current?.scrollBy(left + spot[0] * width - x, top + spot[1] * width - y);
  }

  usePinch(scene, (origin) => {
    const spot = spotAt(origin);
    return {
      move: (ratio, middle) => zoom(Math.min(Math.max(scale.current * ratio, 1), closest), spot, middle),
      end: () => scale.current < 1.1 && resize(1),
    };
  });

  /** Centres the view on what is being drafted, or else on the play that stands out. */
  function showAction(to = scale.current) {
    const view = scene.current;
    if (!view) return;
    const cells = ["[data-holds=drafted]", "[data-holds]:not([data-holds=played])"]
      .map((selector) => view.querySelectorAll(selector))
      .find(({ length }) => length > 0);
    zoom(to, spotAt(centreOf(cells?.[cells.length >> 1] ?? view)), centreOf(view));
  }

  const other = () => (scale.current > 1 ? 1 : closeUp);
  return {
    zoomed,
    showAction,
    toggle: () => showAction(other()),
    toggleAt: (point: Point) => zoom(other(), spotAt(point), point),
  };
}

function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
