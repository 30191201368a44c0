import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { explain } from "../api/errors.ts";
import { usePageTitle } from "./pageTitle.ts";
import { TileWord } from "./TileWord.tsx";

interface NoticeProps {
  word: string;
  title: string;
  /** Goes between the words and the action. */
  more?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A whole page that says why there is nothing to show, and what to do next. */
export function Notice({ word, title, more, action, children }: NoticeProps) {
  usePageTitle(title);
  return (
    <div className="notice">
      <TileWord word={word} />
      <h1>{title}</h1>
      <p>{children}</p>
      {more}
      {action ?? (
        <Link href="/" className="button primary">
          {t`Back to the games`}
        </Link>
      )}
    </div>
  );
}

/** A whole page for something that `useLive` has failed to read, and goes on asking for. */
export function NotYet({ title, error }: { title: string; error: unknown }) {
  return (
    <Notice word={t`WAIT`} title={title}>
      {explain(error)} {t`It will appear here as soon as it can.`}
    </Notice>
  );
}

export function Loading({ children = t`Loading…` }: { children?: string }) {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  );
}

/** Stands in for a part of a page that could not be read. */
export function Failure({ error, onRetry }: { error: unknown; onRetry(): void }) {
  return (
    <div className="empty" role="alert">
      <p>{explain(error)}</p>
      <button type="button" className="button" onClick={() => onRetry()}>
        {t`Try again`}
      </button>
    </div>
  );
}
