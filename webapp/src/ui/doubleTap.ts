/** Two taps this close in time and place are one gesture. */
export const doubleTap = { withinMs: 500, withinPx: 24 };

/**
 * Drops the second half of a double tap when the first has put something else under the finger: a
 * dialog, a result, another page. Quick taps on controls that stay where they are all go through.
 */
export function guardAgainstDoubleTaps() {
  let last: { tap: MouseEvent; control: Element } | undefined;

  function judge(tap: MouseEvent) {
    if (tap.detail === 0) return; // A key or a script, which aims at a control and not at a place.
    const control = controlOf(tap.target);
    if (last && isOneGesture(last.tap, tap) && control !== last.control) {
      const underFirstTap = controlOf(document.elementFromPoint(last.tap.clientX, last.tap.clientY));
      if (underFirstTap !== last.control) {
        tap.preventDefault();
        tap.stopImmediatePropagation();
        return;
      }
    }
    last = control && { tap, control };
  }
  addEventListener("click", judge, true);
}

function isOneGesture(first: MouseEvent, second: MouseEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < doubleTap.withinMs &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < doubleTap.withinPx
  );
}

function controlOf(target: EventTarget | null): Element | undefined {
  return (target instanceof Element && target.closest("a, button, input, label, select, summary")) || undefined;
}
