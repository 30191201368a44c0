import { t } from "@lingui/core/macro";
import { Icon } from "../../../ui/Icon.tsx";
import { useKeys } from "../../../ui/useKeys.ts";
import type { Rules } from "../rules.ts";
import { Tile } from "../Tile.tsx";
import type { Step } from "./record.ts";
import { useTurnAddress } from "./useTurnAddress.ts";

/** A turn's rack, between the buttons that lead to the turns around it. The arrow keys do that too. */
export function Stepper({ step: { number, rack }, count, rules }: { step: Step; count: number; rules: Rules }) {
  const { goTo } = useTurnAddress();
  const exists = (by: number) => number + by >= 1 && number + by <= count;
  const move = (by: number) => exists(by) && goTo(number + by);
  useKeys((event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.defaultPrevented) move(by);
  });

  const tiles = [...(rack ?? "")].map((face, slot) => ({ face, slot }));
  const held = tiles.map(({ face }) => rules.spell(face)).join(" ");
  return (
    <div className="stepper">
      <button
        type="button"
        className="control"
        aria-label={t`Previous turn`}
        aria-disabled={!exists(-1)}
        onClick={() => move(-1)}
      >
        <Icon name="back" />
      </button>
      <div className="rack" role="img" aria-label={held ? t`Rack held: ${held}` : t`Rack held: none`}>
        {tiles.map(({ face, slot }) => (
          <span key={slot}>
            <Tile face={face} rules={rules} />
          </span>
        ))}
      </div>
      <button
        type="button"
        className="control"
        aria-label={t`Next turn`}
        aria-disabled={!exists(1)}
        onClick={() => move(1)}
      >
        <Icon name="forward" />
      </button>
    </div>
  );
}
