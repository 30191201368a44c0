import { t } from "@lingui/core/macro";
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
      <nav aria-label={t`Main`}>
        <Link href="/scores" className="button quiet">
          <Icon name="trophy" />
          {t({ message: "Scores", context: "link to the top scores" })}
        </Link>
        {viewer && (
          <Link
            href="/account"
            className="button quiet viewer"
            aria-label={t`${{ name: isolate(viewer.name) }}, your account`}
          >
            <span className="avatar">{initialOf(viewer.name)}</span>
            <bdi className="clipped">{viewer.name}</bdi>
          </Link>
        )}
        {!viewer && status !== "unknown" && (
          <Link href={entrancePath("/sign-in", location)} className="button quiet">
            {t({ message: "Sign in", context: "masthead" })}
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
        {t`Scrabble is a trademark of its owners, who have no part in Parlor.`}{" "}
        <a href={addressOf("/playground")}>{t`API playground`}</a>
      </p>
      <Choice
        label={t`Text size`}
        options={{ normal: t`Normal print`, large: t`Large print` }}
        value={useStore(print)}
        onChange={print.set}
      />
      <Choice
        label={t`Theme`}
        options={{ auto: t`Auto`, light: t`Light`, dark: t`Dark` }}
        value={useStore(theme)}
        onChange={theme.set}
      />
      <LanguageChoice />
    </footer>
  );
}
