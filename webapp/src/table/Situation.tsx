import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { Game } from "../api/game.ts";

/** Holds what stands above the stage: an invitation, whose turn it is, or the result. */
export function Situation({ status, children }: { status: Game["status"]; children: ReactNode }) {
  const situation = useRef<HTMLDivElement>(null);

  // The stage gets what is left of the screen, and CSS cannot ask how much that is.
  useLayoutEffect(() => {
    const element = situation.current;
    const room = element?.parentElement;
    if (!element || !room || status !== "IN_PROGRESS") return;
    const observer = new ResizeObserver(() => {
      room.style.setProperty("--above-stage", `${element.getBoundingClientRect().bottom + scrollY}px`);
    });
    for (const part of [element, ...room.querySelectorAll(".players")]) observer.observe(part);
    return () => {
      observer.disconnect();
      room.style.removeProperty("--above-stage");
    };
  }, [status]);

  // The game may start or end while the page is scrolled down to the keys or the log.
  const shown = useRef(status);
  useLayoutEffect(() => {
    if (shown.current === status) return;
    shown.current = status;
    scrollTo(0, 0);
    situation.current?.scrollIntoView({ block: "nearest" });
  }, [status]);

  return (
    <div ref={situation} className="situation">
      {children}
    </div>
  );
}
