import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { Rules } from "../rules.ts";
import { blank } from "../state.ts";
import { Print } from "../Tile.tsx";
import { spare } from "./editing.ts";
import type { Position } from "./position.ts";
import type { Editor } from "./useEditor.ts";

interface PaletteProps {
  position: Position;
  rules: Rules;
  editor: Editor;
}

/** Every kind of tile as a key, since a phone has no keyboard without a field. */
export function Palette({ position, rules, editor }: PaletteProps) {
  const { cursor, asBlank = false } = editor.pen;
  return (
    <div
      className="palette"
      role="group"
      aria-label={t`Tiles`}
      style={{ "--columns": Math.ceil((rules.alphabet.length + 1) / 3) } as CSSProperties}
    >
      {rules.alphabet.map((letter) => (
        <button
          key={letter}
          type="button"
          data-spent={!asBlank && spare(position, letter, rules) <= 0}
          onClick={() => editor.put(letter)}
        >
          <span className="tile" data-blank={asBlank}>
            <Print letter={letter} rules={rules} />
          </span>
        </button>
      ))}
      <button
        type="button"
        aria-label={t`Blank`}
        aria-pressed={cursor ? asBlank : undefined}
        data-spent={spare(position, blank, rules) <= 0}
        onClick={() => editor.put(blank)}
      >
        <span className="tile">{blank}</span>
      </button>
    </div>
  );
}
