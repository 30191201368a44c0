import type { HouseRules } from "../definition.ts";

const presets = {
  family: { scrabble: { casual: true } },
  standard: {},
  club: { clock: { seconds: 1500, overtimeSeconds: 600 }, scrabble: { challenges: "FIVE_POINT" } },
} satisfies Record<string, HouseRules>;

export type Preset = keyof typeof presets;

/** A preset sets everything but the word list. */
export function withPreset(rules: HouseRules, name: Preset): HouseRules {
  const preset: HouseRules = presets[name];
  return { ...preset, scrabble: { ...preset.scrabble, lexicon: rules.scrabble?.lexicon } };
}

/** The preset that has these very rules, if one has. */
export function presetOf(rules: HouseRules): Preset | undefined {
  return (Object.keys(presets) as Preset[]).find((name) => essence(presets[name]) === essence(rules));
}

function essence({ turnSeconds, clock, scrabble }: HouseRules): string {
  const times = [turnSeconds, clock?.seconds, clock?.incrementSeconds, clock?.overtimeSeconds];
  return [...times.map((seconds) => seconds ?? 0), scrabble?.casual ?? false, scrabble?.challenges ?? "VOID"].join();
}
