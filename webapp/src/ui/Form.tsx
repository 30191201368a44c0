import { t } from "@lingui/core/macro";
import { type ComponentProps, type ReactNode, type SubmitEvent, useId, useState } from "react";
import { useAction } from "./useAction.ts";

interface FormProps {
  /** The label of the submit button. */
  action: string;
  onSubmit(values: FormData, form: HTMLFormElement): Promise<unknown>;
  /** Adds a Cancel button. */
  onCancel?(): void;
  /** Puts the button beside a single field. */
  inline?: boolean;
  children?: ReactNode;
}

export function Form({ action, onSubmit, onCancel, inline, children }: FormProps) {
  const [refusal, setRefusal] = useState("");
  const { run, busy } = useAction(setRefusal);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    setRefusal("");
    run(() => onSubmit(new FormData(form), form));
  }

  return (
    <form className={inline ? "form inline" : "form"} onSubmit={submit}>
      {children}
      <div className="form-end">
        {refusal && (
          <p className="refusal" role="alert">
            {refusal}
          </p>
        )}
        <div className="buttons">
          {onCancel && (
            <button type="button" className="button" onClick={onCancel}>
              {t`Cancel`}
            </button>
          )}
          <button type="submit" className="button primary" aria-busy={busy}>
            {action}
          </button>
        </div>
      </div>
    </form>
  );
}

export function textOf(values: FormData, name: string): string {
  return String(values.get(name) ?? "");
}

export function Field({ label, hint, ...input }: { label: string; hint?: string } & ComponentProps<"input">) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  options: Record<T, string>;
  value: NoInfer<T> | undefined;
  onChange(value: NoInfer<T>): void;
}

/** Radio buttons drawn as one strip. */
export function Choice<T extends string>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="choice">
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
