import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

export const optionsHelp = `  --seconds N     how long to measure in each round, or the length of the soak
  --warmup N      seconds of load before each round (10)
  --rounds N      rounds for each side (3)
  --count N       the size of the measure, as listed above
  --parlor-only   leave boardgame.io out
  --baseline PATH another Parlor binary, such as the last release, to measure by turns with this one
  --features      moves: add a side with push subscriptions, chat and a clock
  --url URL       moves, spectators, scrabble: use a running Parlor with --rate-limits=false; implies --parlor-only
  --postgres URL  a PostgreSQL server on which to create and drop databases, in place of a scratch cluster
  --only NAME     scale, upgrade: sqlite or postgres
  --dir FOLDER    where databases go; it must be on a disk (/var/tmp)`;

const text = { type: "string" } as const;
const flag = { type: "boolean", default: false } as const;
const { values, positionals } = readArguments();

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        seconds: text,
        warmup: text,
        rounds: text,
        count: text,
        baseline: text,
        url: text,
        postgres: text,
        only: text,
        dir: text,
        "parlor-only": flag,
        features: flag,
        help: flag,
      },
    });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

/** Ends the run over a mistake in its arguments. */
export function refuse(reason: string): never {
  console.error(`bench: ${reason} (see npm run bench -- --help)`);
  process.exit(2);
}

function wholeNumber(name: "seconds" | "warmup" | "rounds" | "count", least: number): number | undefined {
  const given = values[name];
  if (given === undefined) return undefined;
  if (!/^\d+$/.test(given) || Number(given) < least) refuse(`--${name} takes a whole number, ${least} or more`);
  return Number(given);
}

if (positionals.length > 1) refuse("name one measure");
if (values.only && !["sqlite", "postgres"].includes(values.only)) refuse("--only takes sqlite or postgres");
if (values.baseline !== undefined && !existsSync(values.baseline)) refuse(`there is no ${values.baseline}`);
if (values.url && !(URL.canParse(values.url) && /^http:/.test(values.url))) refuse("--url takes an http:// address");

export const options = {
  measure: positionals[0] ?? "moves",
  help: values.help,
  seconds: wholeNumber("seconds", 1),
  warmup: wholeNumber("warmup", 0) ?? 10,
  rounds: wholeNumber("rounds", 1) ?? 3,
  count: wholeNumber("count", 1),
  baseline: values.baseline && resolve(values.baseline),
  url: values.url?.replace(/\/$/, ""),
  withPeer: !values["parlor-only"] && !values.url,
  features: values.features,
  postgres: values.postgres,
  only: values.only,
  dir: values.dir ?? "/var/tmp",
};
