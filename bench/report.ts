/** The value that a share of the samples, from 0 to 1, does not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  return Float64Array.from(samples).sort()[Math.max(0, Math.ceil(samples.length * share) - 1)] ?? Number.NaN;
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);

/** Writes a number with three significant digits, or as a whole number from 100 up. */
export function figure(value: number): string {
  if (Number.isNaN(value)) return "-";
  return value.toLocaleString("en-US", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

export const ratio = (value: number, base: number) => (base > 0 ? `${(value / base).toFixed(2)}×` : "-");

export type Row = (string | number)[];

/** Prints a Markdown table that also reads well in a terminal. */
export function printTable(header: string[], rows: Row[]): void {
  const lines = [header, ...rows].map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  const widths = header.map((_, column) => Math.max(3, ...lines.map((line) => line[column]?.length ?? 0)));
  const rule = widths.map((width, column) => (column === 0 ? "-" : ":").padStart(width, "-"));
  console.log();
  for (const line of lines.toSpliced(1, 0, rule)) {
    const cells = widths.map((width, column) => (line[column] ?? "")[column === 0 ? "padEnd" : "padStart"](width));
    console.log(`| ${cells.join(" | ")} |`);
  }
}

/** Progress goes to stderr, so that stdout holds only results. */
export const progress = (message: string) => console.error(message);
