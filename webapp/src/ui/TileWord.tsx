/** A word spelled in loose tiles, as an ornament. */
export function TileWord({ word }: { word: string }) {
  const letters = [...word].map((letter, place) => ({ letter, place }));
  return (
    <span className="tile-word" aria-hidden="true">
      {letters.map(({ letter, place }) => (
        <span key={place} className="tile">
          {letter}
        </span>
      ))}
    </span>
  );
}
