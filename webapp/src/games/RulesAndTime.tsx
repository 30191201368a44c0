import type { GameKind } from "../api/graphql.ts";
import { createRecords, useStore } from "../store.ts";
import { definitionOf } from "./catalog.ts";
import type { HouseRules, HouseRulesProps, Settings } from "./definition.ts";
import { Fold } from "./Fold.tsx";
import { TimeChoice, timeSummary } from "./TimeChoice.tsx";

const lastChoices = createRecords<{ kind: GameKind; rules: HouseRules }>("rules");

function lastChoice(kind: GameKind): HouseRules {
  return lastChoices.get().find((choice) => choice.kind === kind)?.rules ?? {};
}

/** The fields of a form that choose a new game's rules and time. The browser remembers them for each kind. */
export function RulesAndTime({ kind, seats = 2 }: { kind: GameKind; seats?: number }) {
  useStore(lastChoices);
  const Fields = definitionOf(kind)?.RulesChoice ?? TimeAlone;
  return <Fields rules={lastChoice(kind)} seats={seats} onChange={(rules) => lastChoices.put(kind, { kind, rules })} />;
}

/** What `RulesAndTime` shows, as part of a `CreateGameInput`. */
export async function chosenRules(kind: GameKind, seats = 2): Promise<Settings> {
  const definition = definitionOf(kind);
  const rules = definition?.rulesFor?.(lastChoice(kind), seats) ?? lastChoice(kind);
  return (await definition?.withDefaults?.(rules)) ?? rules;
}

function TimeAlone({ rules, onChange }: HouseRulesProps) {
  return (
    <Fold summary={[timeSummary(rules)]}>
      <TimeChoice rules={rules} onChange={onChange} />
    </Fold>
  );
}
