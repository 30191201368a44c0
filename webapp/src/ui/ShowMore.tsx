import { plural, t } from "@lingui/core/macro";

interface ShowMoreProps {
  /** How many items are folded away. With none, there is no button. */
  count: number;
  all: boolean;
  onChange(all: boolean): void;
  /** Says more than "Show 3 more". */
  label?: string | undefined;
}

/** Unfolds the rest of a list, and folds it again. */
export function ShowMore({ count, all, onChange, label }: ShowMoreProps) {
  if (count <= 0) return null;
  return (
    <button type="button" className="button quiet show-more" aria-expanded={all} onClick={() => onChange(!all)}>
      {all ? t`Show fewer` : (label ?? plural(count, { other: "Show # more" }))}
    </button>
  );
}
