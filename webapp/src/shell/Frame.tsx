import { Link, useLocation } from "wouter";
import { addressOf, entrancePath } from "../addresses.ts";
import { session } from "../api/session.ts";
import { initialOf, isolate } from "../names.ts";
import { useStore } from "../store.ts";
import { Choice } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { LanguageChoice } from "./LanguageChoice.tsx";
import { print, theme } from "./theme.ts";

export function Header() {
  const [location] = useLocation();
  const { status, viewer } = useStore(session);
  return (
    <header className="masthead">
      <Link href="/" className="brand">
        <span className="tile" aria-hidden="true">
          P
        </span>
        Parlor
      </Link>
      {/* A page may put a button here, where it takes none of the page’s own room. */}
      <div id="masthead-slot" />
      <nav aria-label="Main">
        <Link href="/scores" className="button quiet">
          <Icon name="trophy" />
          Scores
        </Link>
        {viewer && (
          <Link href="/account" className="button quiet viewer" aria-label={`${isolate(viewer.name)}, your account`}>
            <span className="avatar">{initialOf(viewer.name)}</span>
            <bdi className="clipped">{viewer.name}</bdi>
          </Link>
        )}
        {!viewer && status !== "unknown" && (
          <Link href={entrancePath("/sign-in", location)} className="button quiet">
            Sign in
          </Link>
        )}
      </nav>
    </header>
  );
}

export function Footer() {
  return (
    <footer className="colophon">
      <p>
        Scrabble is a trademark of its owners, who have no part in Parlor.{" "}
        <a href={addressOf("/playground")}>API playground</a>
      </p>
      <Choice
        label="Text size"
        options={{ normal: "Normal print", large: "Large print" }}
        value={useStore(print)}
        onChange={print.set}
      />
      <Choice
        label="Theme"
        options={{ auto: "Auto", light: "Light", dark: "Dark" }}
        value={useStore(theme)}
        onChange={theme.set}
      />
      <LanguageChoice />
    </footer>
  );
}
