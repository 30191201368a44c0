import { t } from "@lingui/core/macro";
import type { Opponent } from "../api/graphql.ts";
import { Choice } from "../ui/Form.tsx";

const levels = () => ({ BEGINNER_BOT: t`Beginner`, EASY_BOT: t`Easy`, MEDIUM_BOT: t`Medium`, HARD_BOT: t`Hard` });

export type Level = keyof ReturnType<typeof levels>;

export function isLevel(opponent: Opponent | undefined): opponent is Level {
  return opponent?.endsWith("_BOT") === true;
}

export function LevelChoice({ value, onChange }: { value: Level; onChange(level: Level): void }) {
  return <Choice label={t`Computer’s level`} options={levels()} value={value} onChange={onChange} />;
}
