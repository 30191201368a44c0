import type { Opponent } from "../api/graphql.ts";
import { Choice } from "../ui/Form.tsx";

const levels = { EASY_BOT: "Easy", MEDIUM_BOT: "Medium", HARD_BOT: "Hard" };

export type Level = keyof typeof levels;

export function isLevel(opponent: Opponent | undefined): opponent is Level {
  return opponent !== undefined && opponent in levels;
}

export function LevelChoice({ value, onChange }: { value: Level; onChange(level: Level): void }) {
  return <Choice label="Computer’s level" options={levels} value={value} onChange={onChange} />;
}
