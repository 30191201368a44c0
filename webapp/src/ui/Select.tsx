import { type ComponentProps, useId } from "react";

/** A drop-down list with its label. */
export function Select({
  label,
  hint,
  ...select
}: { label: string; hint?: string | undefined } & ComponentProps<"select">) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} aria-describedby={hint && `${id}-hint`} {...select} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
