import "./hangman.css";
import { plural, t } from "@lingui/core/macro";
import { seatOnTurn } from "../../play/seats.ts";
import { useMoves } from "../../play/useMoves.ts";
import { Icon } from "../../ui/Icon.tsx";
import { toast } from "../../ui/Toast.tsx";
import { useKeys } from "../../ui/useKeys.ts";
import type { TableProps } from "../definition.ts";
import { Flower } from "./Flower.tsx";
import { Gallows } from "./Gallows.tsx";
import { Phrase } from "./Phrase.tsx";
import type { Hangman } from "./state.ts";

const letters = "abcdefghijklmnopqrstuvwxyz";
const digits = "0123456789";

export default function Table(table: TableProps<Hangman>) {
  const { game } = table;
  const { guesses, misses, tries, maxTries, clue, isGentle, phrases } = game.state;
  const hasDigits = phrases !== "COMMON_WORDS";
  const keys = [...letters, ...(hasDigits ? digits : "")];
  const { play, pending } = useMoves<string>(table);
  const guessing = seatOnTurn(game)?.isMine === true;

  function markOf(key: string) {
    if (guesses.includes(key)) return misses.includes(key) ? "miss" : "hit";
    return pending.includes(key) ? "sent" : undefined;
  }

  function guess(key: string) {
    if (guessing && !markOf(key)) play(key);
  }

  useKeys(({ key, repeat }) => {
    const letter = key.toLowerCase();
    if (!guessing || repeat || !keys.includes(letter)) return;
    if (guesses.includes(letter)) toast(t`You’ve already tried ${{ letter: letter.toUpperCase() }}.`);
    guess(letter);
  });

  return (
    <div className="stage cloth hangman">
      <div className="scene">
        <div className="hangman-drawing">
          {isGentle ? <Flower lost={tries} total={maxTries} /> : <Gallows drawn={tries} total={maxTries} />}
          <p>{plural({ count: maxTries - tries }, { one: "# try left", other: "# tries left" })}</p>
        </div>
        <Phrase {...game.state} />
        {clue && (
          <p className="clue" dir="auto">
            <span className="unseen">{t`Clue`}: </span>
            {clue}
          </p>
        )}
        {game.state.solution && <p className="phrase-note">{t`Tap a word for its meaning.`}</p>}
      </div>
      <div
        className="hand keys"
        role="group"
        aria-label={hasDigits ? t`Letters and digits` : t`Letters`}
        data-digits={hasDigits}
      >
        {keys.map((key) => {
          const mark = markOf(key);
          const letter = key.toUpperCase();
          return (
            <button
              key={key}
              type="button"
              className="tile"
              data-mark={mark}
              aria-label={
                mark ? { hit: t`${letter}, hit`, miss: t`${letter}, miss`, sent: t`${letter}, sent` }[mark] : letter
              }
              aria-disabled={!guessing || mark !== undefined}
              onClick={() => guess(key)}
            >
              {letter}
              {mark === "hit" && <Icon name="check" />}
              {mark === "miss" && <Icon name="close" />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
