import { t } from "@lingui/core/macro";
import { Choice } from "../../ui/Form.tsx";

export interface DifficultySettings {
  maxTries: number;
  gentle: boolean;
}

export const usualDifficulty: DifficultySettings = { maxTries: 5, gentle: false };

const misses = Object.fromEntries([3, 4, 5, 6, 7, 8, 9, 10].map((count) => [count, String(count)]));

interface DifficultyProps {
  settings: DifficultySettings;
  onChange(changed: Partial<DifficultySettings>): void;
}

/** How many misses lose a word, and how they are drawn. */
export function Difficulty({ settings, onChange }: DifficultyProps) {
  return (
    <>
      <Choice
        label={t`Misses allowed`}
        options={misses}
        value={String(settings.maxTries)}
        onChange={(count) => onChange({ maxTries: Number(count) })}
      />
      <Choice
        label={t`Drawing`}
        options={{ gallows: t`Gallows`, flower: t`Flower` }}
        value={settings.gentle ? "flower" : "gallows"}
        onChange={(drawing) => onChange({ gentle: drawing === "flower" })}
      />
    </>
  );
}
