import { plural, t } from "@lingui/core/macro";
import type { Game } from "../../api/game.ts";
import { namer } from "../../play/seats.ts";
import { listOf } from "../../wording.ts";
import { WithMeanings } from "../../words/WordButton.tsx";
import { aidsOf } from "./aids.ts";
import { spellTiles } from "./analysis/notation.ts";
import { marksAfter } from "./casual/marks.ts";
import { isAcceptance, isWithdrawn } from "./challenges/log.ts";
import { challengeTerms } from "./challenges/wording.ts";
import { ListNote } from "./ListNote.tsx";
import { acceptance, deed, grounds, signed } from "./narration.ts";
import type { Rules } from "./rules.ts";
import { blank, type Scrabble } from "./state.ts";
import { Print } from "./Tile.tsx";

interface DetailsProps {
  game: Game<Scrabble>;
  rules: Rules;
  playing: boolean;
  /** Whether the rack is hidden. The unseen tiles would give it away. */
  covered: boolean;
}

/** What lies beside the board: the bag, the log, and how to place tiles. */
export function Details({ game, rules, playing, covered }: DetailsProps) {
  const { tilesInBag, unseenTiles } = game.state;
  const pairs = Object.keys(rules.pairs);
  const count = unseenTiles.length;
  return (
    <div className="details card folds">
      {game.status === "IN_PROGRESS" && (
        <details>
          <summary>
            {t`Unseen tiles`}{" "}
            <small>{plural(tilesInBag, { one: "# tile in the bag", other: "# tiles in the bag" })}</small>
          </summary>
          {covered ? (
            <p>{t`They are hidden with the rack, which they would give away.`}</p>
          ) : (
            <>
              <p>{playing ? t`In the bag or on other racks: ${count}` : t`In the bag or on the racks: ${count}`}</p>
              <Unseen tiles={unseenTiles} rules={rules} />
            </>
          )}
        </details>
      )}
      <details open>
        <summary>{t`Game log`}</summary>
        <Log game={game} rules={rules} />
        <p>
          <small>
            <ListNote {...game.state} /> {challengeTerms(game.state.challenges)}
          </small>
        </p>
      </details>
      {playing && (
        <details>
          <summary>{t`How to place tiles`}</summary>
          <p>{t`Drag a tile to a square, or tap the tile and then the square. Tap a placed tile to take it back.`}</p>
          <p>
            {t`To zoom, pinch or double-tap the board, or press the magnifying glass. Then swipe or scroll to move around.`}
          </p>
          {aidsOf(game) && <p>{t`Tap a word on the board or in the log for its meaning.`}</p>}
          <p id="scrabble-keys">
            {t`Or pick a square, with a click or the arrow keys, and type. Letters that are on the board already may be typed or left out. Space switches between across and down, Backspace takes a tile back, Escape takes them all, and Enter plays the word. A letter you lack uses a blank, as does “?”. On the rack, Shift with an arrow key moves a tile.`}{" "}
            {pairs.length > 0 && t`For ${{ tiles: listOf(pairs) }}, type both letters.`}
          </p>
        </details>
      )}
    </div>
  );
}

function Unseen({ tiles, rules }: { tiles: string; rules: Rules }) {
  return (
    <ul className="unseen-tiles" aria-label={t`Unseen tiles`}>
      {[...new Set(tiles)].map((face) => (
        <li key={face}>
          <span className="tile">
            {face === blank ? <span className="unseen">{t`Blank`}</span> : <Print letter={face} rules={rules} />}
          </span>
          ×{tiles.split(face).length - 1}
        </li>
      ))}
    </ul>
  );
}

function Log({ game, rules }: Pick<DetailsProps, "game" | "rules">) {
  const nameOf = namer(game);
  const marks = (after: number) =>
    marksAfter(game.state, after, nameOf).map(({ seat, text }) => (
      <li key={`${after} ${seat} ${text}`} className="help" data-seat={seat}>
        {text}
      </li>
    ));
  const turns = game.state.turns.flatMap((turn, number) => [
    // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place in the log
    <li key={number} data-seat={turn.seat} data-withdrawn={isWithdrawn(game.state.turns, number)}>
      <span>
        <WithMeanings
          text={
            isAcceptance(game.state.turns, number)
              ? acceptance(nameOf(turn.seat))
              : deed(turn, nameOf(turn.seat), (tiles) => spellTiles(tiles, rules))
          }
          words={(aidsOf(game) && turn.play?.words.map(({ text }) => text)) ?? []}
          lexicon={game.state.lexicon}
        />{" "}
        <span className="grounds">{grounds(turn)}</span>
      </span>
      <b>{turn.score !== 0 && signed(turn.score)}</b>
      <small>
        <span className="unseen">{t`total`} </span>
        {turn.total}
      </small>
    </li>,
    ...marks(number + 1),
  ]);
  const lines = [...marks(0), ...turns].reverse();
  if (lines.length === 0) return <p>{t`Nothing has been played yet.`}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard can do only with the focus on it
    <ol className="log" aria-label={t`Game log`} reversed tabIndex={0}>
      {lines}
    </ol>
  );
}
