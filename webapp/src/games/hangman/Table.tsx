import "./hangman.css";
import type { CSSProperties } from "react";
import { seatOnTurn } from "../../play/seats.ts";
import { useMoves } from "../../play/useMoves.ts";
import { Icon } from "../../ui/Icon.tsx";
import { toast } from "../../ui/Toast.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import { count } from "../../wording.ts";
import type { TableProps } from "../definition.ts";
import { Gallows } from "./Gallows.tsx";
import { type Hangman, spell } from "./state.ts";

const keys = [..."abcdefghijklmnopqrstuvwxyz0123456789"];

export default function Table(table: TableProps<Hangman>) {
  const { game } = table;
  const { phrase, guesses, tries, maxTries } = game.state;
  const { play, pending } = useMoves<string>(table);
  const guessing = seatOnTurn(game)?.isMine === true;

  function markOf(key: string) {
    if (guesses.includes(key)) return phrase.includes(key) ? "hit" : "miss";
    return pending.includes(key) ? "sent" : undefined;
  }

  function guess(key: string) {
    if (guessing && !markOf(key)) play(key);
  }

  useKeys(({ key, repeat }) => {
    const letter = key.toLowerCase();
    if (!guessing || repeat || !keys.includes(letter)) return;
    if (guesses.includes(letter)) toast(`You’ve already tried ${letter.toUpperCase()}.`);
    guess(letter);
  });

  return (
    <div className="stage cloth hangman">
      <div className="hangman-drawing">
        <Gallows drawn={tries} />
        <p>{count(maxTries - tries, "try", "tries")} left</p>
      </div>
      <Phrase {...game.state} />
      <div className="keys" role="group" aria-label="Letters and digits">
        {keys.map((key) => {
          const mark = markOf(key);
          return (
            <button
              key={key}
              type="button"
              className="tile"
              data-mark={mark}
              aria-label={mark ? `${key.toUpperCase()}, ${mark}` : key.toUpperCase()}
              aria-disabled={!guessing || mark !== undefined}
              onClick={() => guess(key)}
            >
              {key.toUpperCase()}
              {mark === "hit" && <Icon name="check" />}
              {mark === "miss" && <Icon name="close" />}
            </button>
          );
        })}
      </div>
    </div>
  );
}

function Phrase({ phrase, solution }: Hangman) {
  const words = [...(solution ?? phrase).matchAll(/\S+/g)].map(({ 0: word, index: start }) =>
    [...word].map((character, offset) => ({ character, place: start + offset })),
  );
  const longest = Math.max(...words.map((word) => word.length));
  return (
    <div
      className="phrase"
      role="img"
      aria-label={`Phrase: ${solution ?? spell(phrase)}`}
      style={{ "--longest": longest } as CSSProperties}
    >
      {words.map((word) => (
        <span key={word[0]?.place}>
          {word.map(({ character, place }) => (
            <span key={place} data-found={phrase[place] !== "_"}>
              {character !== "_" && <span>{character.toUpperCase()}</span>}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
