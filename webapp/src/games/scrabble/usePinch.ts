import { type RefObject, useEffect, useEffectEvent } from "react";

export type Point = readonly [x: number, y: number];

/** One pinch. `move` is given how many times wider it has just become, and where its middle is. */
interface Pinch {
  move(ratio: number, middle: Point): void;
  end(): void;
}

/** A wheel never says that it has stopped. */
const wheelRestsMs = 200;
/** A trackpad's pinch comes in small steps, and a mouse's notch may be ten times as large. */
const largestWheelStep = 30;

/** Hears two fingers on an element, and the wheel with Ctrl, which is also how browsers report a trackpad's pinch. */
export function usePinch(target: RefObject<HTMLElement | null>, onStart: (middle: Point) => Pinch) {
  const start = useEffectEvent(onStart);
  useEffect(() => {
    let fingers: { pinch: Pinch; gap: number } | undefined;
    let wheel: { pinch: Pinch; timer: number } | undefined;

    function touch(event: TouchEvent) {
      const [a, b] = event.touches;
      if (!a || !b) {
        fingers?.pinch.end();
        fingers = undefined;
        return;
      }
      // Otherwise the browser pans as well, and the element jitters.
      if (event.cancelable) event.preventDefault();
      const gap = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
      const middle: Point = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
      fingers ??= { pinch: start(middle), gap };
      fingers.pinch.move(gap / fingers.gap, middle);
      fingers.gap = gap;
    }

    function roll(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const middle: Point = [event.clientX, event.clientY];
      const step = Math.min(Math.max(event.deltaY, -largestWheelStep), largestWheelStep);
      const pinch = wheel?.pinch ?? start(middle);
      clearTimeout(wheel?.timer);
      const rest = () => {
        wheel = undefined;
        pinch.end();
      };
      wheel = { pinch, timer: window.setTimeout(rest, wheelRestsMs) };
      pinch.move(Math.exp(-step / 100), middle);
    }

    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
      target.current?.addEventListener(type, touch, options);
    }
    target.current?.addEventListener("wheel", roll, options);
    return () => {
      listening.abort();
      clearTimeout(wheel?.timer);
    };
  }, [target]);
}
