import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Choice } from "../../ui/Form.tsx";
import { Select } from "../../ui/Select.tsx";
import { ListChoice } from "../../words/ListChoice.tsx";
import { useWordLists } from "../../words/useWordLists.ts";
import { listName, ownList } from "../../words/wordLists.ts";
import type { HouseRulesProps } from "../definition.ts";
import { Fold } from "../Fold.tsx";
import { TimeChoice, timeSummary } from "../TimeChoice.tsx";
import { type ChallengeRule, challengeCost, ruleNames } from "./challenges/wording.ts";
import { type Preset, presetOf, withPreset } from "./presets.ts";

/** Three presets, and the details that they set. */
export default function RulesChoice({ rules, seats, onChange }: HouseRulesProps) {
  const { lexicon, casual } = rules.scrabble ?? {};
  const challenges = rules.scrabble?.challenges ?? "VOID";
  const set = (change: typeof rules.scrabble) => onChange({ ...rules, scrabble: { ...rules.scrabble, ...change } });
  const { lists } = useWordLists();
  const chosenList = lists?.find(({ id }) => id === lexicon);
  const list = chosenList ?? ownList(lists ?? []);
  // The host may have taken away the list that was chosen last time.
  useEffect(() => {
    if (lexicon && lists && !chosenList) set({ lexicon: undefined });
  });

  const summary = [
    list && listName(list),
    casual ? t`Hints and takebacks` : undefined,
    challenges === "VOID" ? undefined : seats > 2 ? t`Challenges are for two players` : ruleNames()[challenges],
    timeSummary(rules),
  ];
  return (
    <>
      <Choice<Preset>
        label={t`Rules`}
        options={{ family: t`Family`, standard: t`Standard`, club: t`Club` }}
        value={presetOf(rules)}
        onChange={(preset) => onChange(withPreset(rules, preset))}
      />
      <Fold summary={summary}>
        <ListChoice value={lexicon} onChange={(id) => set({ lexicon: id })} />
        <label className="check">
          <input
            type="checkbox"
            checked={casual ?? false}
            onChange={(event) => set({ casual: event.target.checked, challenges: "VOID" })}
          />
          {t`Casual: hints and takebacks, but no top score`}
        </label>
        {seats === 2 && (
          <Select
            label={t`Challenges`}
            hint={challenges === "VOID" ? t`Only words in the list can be played.` : challengeCost(challenges)}
            value={challenges}
            onChange={(event) => set({ challenges: event.target.value as ChallengeRule, casual: false })}
          >
            {Object.entries({ VOID: t`No challenges`, ...ruleNames() }).map(([rule, name]) => (
              <option key={rule} value={rule}>
                {name}
              </option>
            ))}
          </Select>
        )}
        <TimeChoice rules={rules} overtime onChange={onChange} />
      </Fold>
    </>
  );
}
