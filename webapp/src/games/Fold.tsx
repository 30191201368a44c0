import "./fold.css";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";

/** Folds fields away behind a few words on what they hold. */
export function Fold({ summary, children }: { summary: (string | undefined)[]; children: ReactNode }) {
  return (
    // On a phone the fields would unfold out of sight, behind the form's button.
    <details
      className="fold"
      onToggle={({ currentTarget: fold }) => fold.open && fold.scrollIntoView({ block: "nearest" })}
    >
      <summary>
        {t`Details`} <small aria-live="polite">{summary.filter(Boolean).join(" · ")}</small>
      </summary>
      <div className="form">{children}</div>
    </details>
  );
}
