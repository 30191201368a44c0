import "./art.css";

const crossword = [
  { letter: "P", value: 3, gridArea: "2 / 1" },
  { letter: "A", value: 1, gridArea: "2 / 2" },
  { letter: "R", value: 1, gridArea: "2 / 3" },
  { letter: "L", value: 1, gridArea: "2 / 4" },
  { letter: "O", value: 1, gridArea: "2 / 5" },
  { letter: "R", value: 1, gridArea: "2 / 6" },
  { letter: "J", value: 8, gridArea: "1 / 5" },
  { letter: "Y", value: 4, gridArea: "3 / 5" },
];

export function Art() {
  return (
    <div className="crossword-art">
      {crossword.map(({ letter, value, gridArea }) => (
        <span key={gridArea} className="tile valued" style={{ gridArea }}>
          {letter}
          <sub>{value}</sub>
        </span>
      ))}
    </div>
  );
}
