import { useId } from "react";

interface RadiosProps<T> {
  label: string;
  options: { value: T; label: string; hint?: string }[];
  value: T | undefined;
  onChange(value: NoInfer<T>): void;
}

/** Radio buttons one under another, for choices that need more words than a strip has room for. One must be chosen. */
export function Radios<T extends string | null>({ label, options, value, onChange }: RadiosProps<T>) {
  const name = useId();
  return (
    <fieldset className="field radios">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option.value} className="check">
          <input
            type="radio"
            name={name}
            required
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span>
            {option.label} {option.hint && <small>{option.hint}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
