import { t } from "@lingui/core/macro";
import { type ReactNode, useRef, useState } from "react";
import { Field } from "./Form.tsx";
import { Icon } from "./Icon.tsx";

interface CopyFieldProps {
  label: string;
  value: string;
  hint?: string;
  action: string;
  /** Further buttons. */
  children?: ReactNode;
}

export function CopyField({ label, value, hint, action, children }: CopyFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard API.
      input.current?.select();
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div className="form">
      <Field ref={input} label={label} value={value} hint={hint} readOnly onFocus={(event) => event.target.select()} />
      <div className="buttons">
        <button type="button" className="button primary" onClick={copy} onBlur={() => setCopied(false)}>
          <Icon name={copied ? "check" : "copy"} />
          <span aria-live="polite">{copied ? t`Copied` : action}</span>
        </button>
        {children}
      </div>
    </div>
  );
}
