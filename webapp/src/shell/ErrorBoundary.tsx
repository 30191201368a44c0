import { t } from "@lingui/core/macro";
import { Component, type ReactNode } from "react";
import { Notice } from "../ui/Notice.tsx";

/** Catches, above all, a part of the app that cannot be fetched. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    const reload = (
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t`Reload`}
      </button>
    );
    return (
      <Notice word={t`OOPS`} title={t`This page didn’t load`} action={reload}>
        {t`Your games are safe. Check your connection, then reload.`}
      </Notice>
    );
  }
}
