import { Gallows } from "./Gallows.tsx";

export function Art() {
  return (
    <div className="hangman-art">
      <Gallows drawn={3} />
      <span>W</span>
      <span />
      <span>R</span>
      <span>D</span>
    </div>
  );
}
