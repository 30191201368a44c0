import { options } from "./options.ts";
import { figure, median, printTable, progress, type Row, ratio } from "./report.ts";

export interface Side<Key extends string> {
  name: string;
  round(): Promise<Record<Key, number>>;
}

/** The names of two sides, of which the first is divided by the second. */
export type Pair = [string, string];

const firstAgainstOthers = ([first, ...others]: { name: string }[]) =>
  others.map(({ name }): Pair => [first?.name ?? "", name]);

/** Runs the sides in turn, in reverse every other round, prints their medians and ratios, and returns the medians. */
export async function compare<Key extends string>(
  columns: Record<Key, string>,
  sides: Side<NoInfer<Key>>[],
  pairs = firstAgainstOthers(sides),
) {
  const keys = Object.keys(columns) as Key[];
  const runs = sides.map((side) => ({ ...side, results: [] as Record<Key, number>[] }));
  for (let round = 1; round <= options.rounds; round++) {
    for (const run of round % 2 === 1 ? runs : runs.toReversed()) {
      const result = await run.round();
      run.results.push(result);
      const firstFigures = keys.slice(0, 3).map((key) => `${columns[key]} ${figure(result[key])}`);
      progress(`Round ${round}, ${run.name}: ${firstFigures.join("; ")}`);
    }
  }
  const medians = runs.map(({ name, results }) => ({
    name,
    values: keys.map((key) => median(results.map((result) => result[key]))),
  }));
  const rows = medians.map(({ name, values }): Row => [name, ...values]);
  for (const pair of pairs) {
    const [values = [], bases = []] = pair.map((name) => medians.find((side) => side.name === name)?.values);
    rows.push([pair.join(" ÷ "), ...values.map((value, i) => ratio(value, bases[i] ?? 0))]);
  }
  printTable([`Median of ${options.rounds}`, ...keys.map((key) => columns[key])], rows);
  return medians.map(({ values }) => Object.fromEntries(keys.map((key, i) => [key, values[i]])) as Record<Key, number>);
}
