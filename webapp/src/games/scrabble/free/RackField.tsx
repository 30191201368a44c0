import { t } from "@lingui/core/macro";
import type { Rules } from "../rules.ts";
import { blank } from "../state.ts";
import { Tile } from "../Tile.tsx";

interface RackFieldProps {
  rack: string;
  rules: Rules;
  active: boolean;
  onPress(): void;
}

/** The rack as one button, which makes it the place where tiles go. */
export function RackField({ rack, rules, active, onPress }: RackFieldProps) {
  const faces = [...rack].map((face, slot) => ({ face, slot }));
  const held = faces.map(({ face }) => (face === blank ? t`Blank` : rules.spell(face))).join(" ");
  return (
    <button
      type="button"
      className="rack"
      aria-label={held ? t`Rack: ${held}` : t`Rack: empty`}
      aria-pressed={active}
      onClick={onPress}
    >
      {faces.map(({ face, slot }) => (
        <span key={slot}>
          <Tile face={face} rules={rules} />
        </span>
      ))}
      {!held && !active && <span className="prompt">{t`Tap here to fill the rack`}</span>}
    </button>
  );
}
