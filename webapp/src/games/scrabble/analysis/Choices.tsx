import "./choices.css";
import { t } from "@lingui/core/macro";
import type { Rules } from "../rules.ts";
import { type Choice, keyOf, scoreOf } from "./choice.ts";
import { chanceText, equityText, nameOf, spellTiles } from "./notation.ts";

interface ChoicesProps {
  label: string;
  choices: Choice[];
  /** The position that they are moves of. */
  board: string[];
  rules: Rules;
  /** Adds each move's chance to win, by which a deep analysis ranks them. */
  chances?: boolean;
  /** The move that is on the board. */
  chosen: Choice | undefined;
  onChoose(choice: Choice): void;
  /** A word or two to put beside a move, such as "played". */
  tagOf?(choice: Choice): string | undefined;
}

/** Analysed moves, each a button, with their scores, leaves and equities. */
export function Choices({ label, choices, board, rules, chances, chosen, onChoose, tagOf }: ChoicesProps) {
  const columns = [
    { title: t({ message: "Score", context: "column of moves" }), of: scoreOf },
    {
      title: t({ message: "Keeps", context: "column of moves" }),
      of: ({ leave }: Choice) => <span translate="no">{spellTiles(leave, rules) || "–"}</span>,
    },
    { title: t({ message: "Equity", context: "column of moves" }), of: ({ equity }: Choice) => equityText(equity) },
    {
      title: t({ message: "Wins", context: "column of moves" }),
      of: ({ winChance }: Choice) => chanceText(winChance),
    },
  ].slice(0, chances ? 4 : 3);

  return (
    <div className="choices" data-columns={columns.length}>
      <div aria-hidden="true">
        <span>{label}</span>
        {columns.map(({ title }) => (
          <span key={title}>{title}</span>
        ))}
      </div>
      <ol aria-label={label}>
        {choices.map((choice) => {
          const key = keyOf(choice);
          const tag = tagOf?.(choice);
          return (
            <li key={key}>
              <button
                type="button"
                aria-pressed={chosen !== undefined && keyOf(chosen) === key}
                onClick={() => onChoose(choice)}
              >
                <span>
                  <b translate="no">{nameOf(choice, board, rules)}</b> {tag && <i>{tag}</i>}
                </span>
                {columns.map(({ title, of }) => (
                  <span key={title}>
                    <span className="unseen">, {title} </span>
                    {of(choice)}
                  </span>
                ))}
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** What the columns of `Choices` mean, for someone who has never heard of equity. */
export function equityExplained(): string {
  return t`Equity is what a move is really worth: its score, plus or minus how much the tiles that it keeps will help next turn.`;
}
