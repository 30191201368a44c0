import { t } from "@lingui/core/macro";

/** The gentle drawing: a petal for each try, and each miss takes one. */
export function Flower({ lost, total }: { lost: number; total: number }) {
  const width = Math.min(15, 80 / total);
  return (
    <svg
      className="flower"
      viewBox="0 0 160 160"
      role="img"
      aria-label={t`Flower: ${{ left: total - lost }} of ${total} petals left`}
    >
      <path
        className="chalk"
        d="M12 151C50 149 108 152 148 150M80 72C77 100 83 126 80 150M81 140C88 122 104 118 116 120C110 136 96 141 81 140"
      />
      {Array.from({ length: total }, (_, petal) => (petal * 360) / total).map((angle, petal) => (
        <ellipse
          key={angle}
          className={petal < lost ? "chalk to-come" : "chalk petal"}
          cx="80"
          cy="27"
          rx={width}
          ry="21"
          transform={`rotate(${angle} 80 60)`}
        />
      ))}
      <circle className="chalk" cx="80" cy="60" r="12" />
    </svg>
  );
}
