import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { createPortal } from "react-dom";
import type { Game } from "../api/game.ts";
import type { GameDefinition } from "../games/definition.ts";
import { createRecords, useStore } from "../store.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";

/** The kinds of game whose rules this browser has had on its screen. */
const explained = createRecords<string>("explained");
/** The share of the card that must be on the screen. */
const inSight = 0.6;

/** A game's rules: beside or below a newcomer's first table, and always behind a button in the masthead. */
export function HowToPlay({ game, definition }: { game: Game; definition: GameDefinition }) {
  const { kind } = definition;
  const isNew = !useStore(explained).includes(kind);
  const [greeting, setGreeting] = useState(isNew);
  const [asked, setAsked] = useState(false);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  useEffect(() => setSlot(document.getElementById("masthead-slot")), []);

  const title = t`How to play`;
  const greets = greeting && game.status !== "FINISHED" && game.seats.some((seat) => seat.isMine);
  const steps = (
    <ol className="steps">
      {definition.howToPlay().map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
  function finish() {
    explained.put(kind, kind);
    setGreeting(false);
    setAsked(false);
  }

  const button = (
    <button
      type="button"
      className="button quiet how-to-button"
      data-new={greets && isNew}
      aria-label={title}
      title={title}
      aria-haspopup="dialog"
      onClick={() => setAsked(true)}
    >
      <Icon name="help" />
      {greets && isNew && <span className="clipped">{title}</span>}
    </button>
  );
  return (
    <>
      {slot && createPortal(button, slot)}
      {greets && (
        <Greeting title={title} kind={kind} onClose={finish}>
          {steps}
        </Greeting>
      )}
      {asked && (
        <Dialog title={title} onClose={finish}>
          {steps}
        </Dialog>
      )}
    </>
  );
}

interface GreetingProps {
  title: string;
  kind: string;
  onClose(): void;
  children: ReactNode;
}

/** On a small screen it may lie below the board, so it counts as shown only once it has been in sight. */
function Greeting({ title, kind, onClose, children }: GreetingProps) {
  const card = useRef<HTMLElement>(null);
  const titleId = useId();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ intersectionRatio }) => intersectionRatio >= inSight) && explained.put(kind, kind),
      { threshold: inSight },
    );
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, [kind]);
  return (
    <section ref={card} className="card how-to" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" className="button" onClick={onClose}>{t`Got it`}</button>
    </section>
  );
}
