import { encode } from "uqr";

/** The light margin that the standard asks for, in modules. */
const quietZone = 4;

export default function QrPattern({ text, label }: { text: string; label: string }) {
  const { size, data } = encode(text, { ecc: "M", border: quietZone });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" role="img" aria-label={label}>
      <path d={modules.join("")} />
    </svg>
  );
}
