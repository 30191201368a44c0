import { type MouseEvent, type TouchEvent, useRef } from "react";
import { squareOf } from "./cells.ts";

const withinMs = 300;
/** Less than a square, so that quick taps on two neighbours stay two taps. */
const withinPx = 18;

/** Handlers that hear a finger's double tap on a square. Its first tap is an ordinary click, and its second is none. */
export function useDoubleTap(onDoubleTap: (x: number, y: number) => void) {
  const first = useRef<MouseEvent>(undefined);
  const isSecond = useRef(false);

  function nearFirst({ changedTouches }: TouchEvent) {
    const [tap, touch] = [first.current, changedTouches[0]];
    return !!tap && !!touch && Math.hypot(touch.clientX - tap.clientX, touch.clientY - tap.clientY) < withinPx;
  }

  return {
    onClick(event: MouseEvent) {
      first.current = squareOf(event.target) && event;
    },
    onTouchStart(event: TouchEvent) {
      const soon = event.timeStamp - (first.current?.timeStamp ?? 0) < withinMs;
      isSecond.current = soon && event.touches.length === 1 && nearFirst(event);
    },
    onTouchEnd(event: TouchEvent) {
      const tap = isSecond.current && event.cancelable && nearFirst(event) && first.current;
      first.current = undefined;
      if (!tap) return;
      event.preventDefault();
      onDoubleTap(tap.clientX, tap.clientY);
    },
  };
}
