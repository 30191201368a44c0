import { type PointerEvent as ReactPointerEvent, useEffect, useRef, useState } from "react";
import type { Square } from "../../ui/square.ts";
import { squareOf } from "./cells.ts";
import type { DraftAction, RackTile } from "./draft.ts";

/** A press that moves less than this is a tap. */
const slopPx = 7;
/** A tile let go this near to the board lands on its edge. */
const reachPx = 24;

interface Target {
  square?: Square;
  slot?: number;
}

/**
 * Carries tiles by mouse, pen or finger. A tile lands on the square under the pointer, and floats above
 * that square on the way. The carried tile is moved without rendering the board.
 */
export function useTileDrag(dispatch: (action: DraftAction) => void) {
  const [drag, setDrag] = useState<{ tile: RackTile } & Target>();
  const carried = useRef<HTMLDivElement>(null);
  const gesture = useRef<AbortController>(undefined);
  const moving = useRef(false);
  useEffect(() => () => gesture.current?.abort(), []);

  // Left alone, Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  useEffect(() => {
    const claim = (event: TouchEvent) => {
      if (event.cancelable && moving.current) event.preventDefault();
    };
    const table = carried.current?.closest<HTMLElement>(".stage");
    table?.addEventListener("touchmove", claim, { passive: false });
    return () => table?.removeEventListener("touchmove", claim);
  }, []);

  function grab(tile: RackTile, press: ReactPointerEvent) {
    if (!press.isPrimary || press.button !== 0) return;
    gesture.current?.abort();
    gesture.current = new AbortController();
    const { signal } = gesture.current;
    let over: Target | undefined;

    function move({ clientX: x, clientY: y }: PointerEvent) {
      if (!over && Math.hypot(x - press.clientX, y - press.clientY) < slopPx) return;
      carried.current?.style.setProperty("translate", `${x}px ${y}px`);
      const target = targetAt(x, y);
      if (JSON.stringify(target) !== JSON.stringify(over)) setDrag({ tile, ...target });
      over = target;
      moving.current = true;
    }

    function end() {
      gesture.current?.abort();
      moving.current = false;
      setDrag(undefined);
    }

    function drop() {
      end();
      if (!over) return;
      swallowClick();
      const { square, slot } = over;
      dispatch(square ? { type: "drop", id: tile.id, square } : { type: "rack", id: tile.id, index: slot });
    }

    const handlers = { pointermove: move, pointerup: drop, pointercancel: end };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => event.pointerId === press.pointerId && handlers[type](event), { signal });
    }
    // A second finger makes it a pinch.
    addEventListener("pointerdown", end, { signal, capture: true });
  }

  return { drag, carried, grab };
}

function targetAt(x: number, y: number): Target {
  const slot = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-slot]");
  if (slot) return { slot: Number(slot.dataset.slot) };

  // What is in sight of the board: it may be smaller than its scene, or zoomed and larger.
  const boxes = [...document.querySelectorAll(".scene, .board")].map((part) => part.getBoundingClientRect());
  const nearX = boxes.reduce((near, { left, right }) => Math.min(Math.max(near, left + 4), right - 4), x);
  const nearY = boxes.reduce((near, { top, bottom }) => Math.min(Math.max(near, top + 4), bottom - 4), y);
  if (Math.hypot(nearX - x, nearY - y) > reachPx) return {};
  return { square: squareOf(document.elementFromPoint(nearX, nearY)) };
}

/** A drag that ends where it began is followed by a click, which is not a tap. */
function swallowClick() {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  const stop = () => removeEventListener("click", swallow, true);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stop, { once: true, capture: true });
  setTimeout(stop, 100);
}
