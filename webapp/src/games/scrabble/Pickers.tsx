import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Loading } from "../../ui/Notice.tsx";
import { isShortcut } from "../../ui/useKeys.ts";
import type { RackTile } from "./draft.ts";
import { capitalsOf, hasTile, isLetterKey } from "./keys.ts";
import type { Rules } from "./rules.ts";
import { Print, Tile, tileName } from "./Tile.tsx";

/** Asks which letter a blank stands for. The answer is null if the player backs out. */
export function BlankPicker({ rules, onAnswer }: { rules: Rules; onAnswer(letter: string | null): void }) {
  useEffect(() => {
    function type(event: KeyboardEvent) {
      const [letter = ""] = capitalsOf(event.key, rules);
      if (isLetterKey(event.key) && !isShortcut(event) && hasTile(letter, rules)) onAnswer(letter);
    }
    document.addEventListener("keydown", type);
    return () => document.removeEventListener("keydown", type);
  }, [rules, onAnswer]);

  return (
    <Dialog title={t`Choose the blank’s letter`} onClose={() => onAnswer(null)}>
      {rules.alphabet.length === 0 && <Loading />}
      <div className="tile-picker">
        {rules.alphabet.map((letter) => (
          <button key={letter} type="button" onClick={() => onAnswer(letter)}>
            <span className="tile">
              <Print letter={letter} rules={rules} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface ExchangePickerProps {
  tiles: RackTile[];
  rules: Rules;
  endsGame: boolean;
  onExchange(faces: string): void;
  onClose(): void;
}

export function ExchangePicker({ tiles, rules, endsGame, onExchange, onClose }: ExchangePickerProps) {
  const [chosen, setChosen] = useState<number[]>([]);
  const toggle = (id: number) =>
    setChosen(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  const faces = tiles.flatMap(({ id, face }) => (chosen.includes(id) ? face : [])).join("");
  const action = endsGame
    ? t`Exchange and end the game`
    : plural({ count: faces.length }, { one: "Exchange # tile", other: "Exchange # tiles" });

  return (
    <Dialog title={t`Exchange tiles`} onClose={onClose}>
      <p>{t`Choose the tiles to put back in the bag. This takes your turn.`}</p>
      {endsGame && <LastTurnWarning />}
      <div className="tile-picker">
        {tiles.map(({ id, face }) => (
          <button
            key={id}
            type="button"
            aria-label={tileName({ face, rules })}
            aria-pressed={chosen.includes(id)}
            onClick={() => toggle(id)}
          >
            <Tile face={face} rules={rules} />
          </button>
        ))}
      </div>
      <div className="buttons">
        <button type="button" className="button" onClick={onClose}>
          {t`Cancel`}
        </button>
        <button
          type="button"
          className="button primary"
          aria-disabled={!faces}
          onClick={() => faces && onExchange(faces)}
        >
          {faces ? action : t`Choose tiles first`}
        </button>
      </div>
    </Dialog>
  );
}

export function SkipQuestion({
  endsGame,
  onSkip,
  onClose,
}: {
  endsGame: boolean;
  onSkip(): undefined;
  onClose(): void;
}) {
  return (
    <Confirm
      title={t`Skip your turn?`}
      action={endsGame ? t`Skip and end the game` : t`Skip turn`}
      onConfirm={onSkip}
      onClose={onClose}
    >
      {endsGame ? <LastTurnWarning /> : <p>{t`You keep your tiles and score nothing.`}</p>}
    </Confirm>
  );
}

function LastTurnWarning() {
  return (
    <p className="refusal" role="alert">
      {t`This ends the game, because it makes three rounds without a word. Each player loses the value of the tiles left on their rack.`}
    </p>
  );
}
