import { t } from "@lingui/core/macro";
import { Choice } from "../../ui/Form.tsx";
import type { OptionsProps } from "../definition.ts";
import { isLevel, LevelChoice } from "../LevelChoice.tsx";

export default function Options({ settings, onChange }: OptionsProps) {
  const opponent = settings.opponents?.[0] ?? "HUMAN";
  return (
    <>
      <Choice
        label={t`Opponent`}
        options={{ MEDIUM_BOT: t`Computer`, HUMAN: t`Friend`, SELF: t`One screen` }}
        value={isLevel(opponent) ? "MEDIUM_BOT" : opponent}
        onChange={(chosen) => onChange({ opponents: [chosen] })}
      />
      {isLevel(opponent) && <LevelChoice value={opponent} onChange={(level) => onChange({ opponents: [level] })} />}
    </>
  );
}
