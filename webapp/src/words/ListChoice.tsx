import { t } from "@lingui/core/macro";
import { Select } from "../ui/Select.tsx";
import { useWordLists } from "./useWordLists.ts";
import { listName, ownList } from "./wordLists.ts";

interface ListChoiceProps {
  /** The id of a list. Without one, that in the player's own language is shown. */
  value: string | null | undefined;
  onChange(id: string): void;
}

/** Chooses one of the server's word lists. */
export function ListChoice({ value, onChange }: ListChoiceProps) {
  const { lists } = useWordLists();
  return (
    <Select
      label={t`Word list`}
      value={value ?? ownList(lists ?? [])?.id}
      onChange={(event) => onChange(event.target.value)}
    >
      {lists?.map((list) => (
        <option key={list.id} value={list.id}>
          {listName(list)}
        </option>
      )) ?? <option>{t`Loading…`}</option>}
    </Select>
  );
}
