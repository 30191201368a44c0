import { t } from "@lingui/core/macro";
import { Choice } from "../ui/Form.tsx";
import { Select } from "../ui/Select.tsx";
import { duration } from "../wording.ts";
import type { HouseRules } from "./definition.ts";

const minute = 60;
const hour = 3600;
const day = 86_400;

const turnLimits = [minute, 2 * minute, 5 * minute, 15 * minute, hour, day, 3 * day, 7 * day];
const clocks = [...[1, 3, 5, 10, 15, 20, 25, 30, 45].map((count) => count * minute), hour, day, 3 * day, 7 * day];
const increments = [0, 2, 5, 10, 30, minute, hour, 12 * hour];
const overtimes = [0, minute, 5 * minute, 10 * minute];

const firstOffers = { none: {}, turn: { turnSeconds: 2 * minute }, clock: { clock: { seconds: 10 * minute } } };

interface TimeChoiceProps {
  rules: HouseRules;
  /** Whether the game has points to pay for overtime with. */
  overtime?: boolean;
  onChange(rules: HouseRules): void;
}

/** Chooses no limit, a limit for each turn, or a clock for the whole game. */
export function TimeChoice({ rules, overtime, onChange }: TimeChoiceProps) {
  const { turnSeconds, clock, ...others } = rules;
  const setClock = (change: Partial<typeof clock>) => clock && onChange({ ...others, clock: { ...clock, ...change } });
  return (
    <>
      <Choice
        label={t`Time`}
        options={{ none: t`No limit`, turn: t`Each turn`, clock: t`Game clock` }}
        value={clock ? "clock" : turnSeconds ? "turn" : "none"}
        onChange={(way) => onChange({ ...others, ...firstOffers[way] })}
      />
      {turnSeconds && (
        <Length
          label={t`Time for each turn`}
          hint={t`Whoever runs out of time loses.`}
          among={turnLimits}
          value={turnSeconds}
          onChange={(seconds) => onChange({ ...others, turnSeconds: seconds })}
        />
      )}
      {clock && (
        <>
          <Length
            label={t`Time for each player`}
            hint={clock.overtimeSeconds ? undefined : t`Whoever runs out of time loses.`}
            among={clocks}
            value={clock.seconds}
            onChange={(seconds) => setClock({ seconds })}
          />
          <Length
            label={t`Added after each turn`}
            among={increments}
            value={clock.incrementSeconds ?? 0}
            onChange={(incrementSeconds) => setClock({ incrementSeconds })}
          />
          {overtime && (
            <Length
              label={t`Overtime`}
              hint={t`Each minute begun costs 10 points. Whoever runs out of overtime loses.`}
              among={overtimes}
              value={clock.overtimeSeconds ?? 0}
              onChange={(overtimeSeconds) => setClock({ overtimeSeconds })}
            />
          )}
        </>
      )}
    </>
  );
}

/** The time that was chosen, in a few words. */
export function timeSummary({ turnSeconds, clock }: HouseRules): string {
  if (!clock) return turnSeconds ? t`${{ time: duration(turnSeconds) }} a turn` : t`No time limit`;
  return [
    t`${{ time: duration(clock.seconds) }} each`,
    clock.incrementSeconds && t`plus ${{ time: duration(clock.incrementSeconds) }} a turn`,
    clock.overtimeSeconds && t`${{ time: duration(clock.overtimeSeconds) }} of overtime`,
  ]
    .filter(Boolean)
    .join(", ");
}

interface LengthProps {
  label: string;
  hint?: string | undefined;
  /** In seconds. */
  among: number[];
  value: number;
  onChange(seconds: number): void;
}

function Length({ among, onChange, ...select }: LengthProps) {
  return (
    <Select {...select} onChange={(event) => onChange(Number(event.target.value))}>
      {among.map((seconds) => (
        <option key={seconds} value={seconds}>
          {seconds ? duration(seconds) : t({ message: "None", context: "length of time" })}
        </option>
      ))}
    </Select>
  );
}
