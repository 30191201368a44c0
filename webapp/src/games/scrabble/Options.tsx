import { t } from "@lingui/core/macro";
import type { Opponent } from "../../api/graphql.ts";
import { Choice } from "../../ui/Form.tsx";
import type { OptionsProps } from "../definition.ts";
import { isLevel, LevelChoice } from "../LevelChoice.tsx";

export function Options({ settings, onChange }: OptionsProps) {
  const opponents = settings.opponents ?? [];
  const ordinals = [t`Second player`, t`Third player`, t`Fourth player`];
  const level = opponents.find(isLevel);
  const seat = (chosen: Opponent[]) => onChange({ opponents: chosen });
  const resize = (players: number) => seat(Array.from({ length: players - 1 }, (_, i) => opponents[i] ?? "HUMAN"));

  return (
    <>
      <Choice<string>
        label={t`Players`}
        options={{ 2: t`Two`, 3: t`Three`, 4: t`Four` }}
        value={String(opponents.length + 1)}
        onChange={(players) => resize(Number(players))}
      />
      {ordinals.slice(0, opponents.length).map((ordinal, index) => (
        <Choice
          key={ordinal}
          label={opponents.length === 1 ? t`Opponent` : ordinal}
          options={{ computer: t`Computer`, friend: t`Friend` }}
          value={isLevel(opponents[index]) ? "computer" : "friend"}
          onChange={(who) => seat(opponents.with(index, who === "friend" ? "HUMAN" : (level ?? "EASY_BOT")))}
        />
      ))}
      {level && (
        <LevelChoice
          value={level}
          onChange={(chosen) => seat(opponents.map((each) => (isLevel(each) ? chosen : each)))}
        />
      )}
    </>
  );
}
