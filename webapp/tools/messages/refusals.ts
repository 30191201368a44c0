import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const repository = fileURLToPath(new URL("../../..", import.meta.url));

/** Each Go package keeps the translations of its own refusals, which test/translations checks against its source. */
export function refusalFiles(): string[] {
  return ["engine", "graph", "internal"]
    .flatMap((top) =>
      readdirSync(join(repository, top), { recursive: true, encoding: "utf8" })
        .filter((path) => path.endsWith("refusals.json"))
        .map((path) => join(repository, top, path)),
    )
    .sort();
}

/** Every refusal's translation into a language, by its reason. English has none, since the server sends that. */
export function readRefusals(locale: string): [reason: string, translation: string][] {
  return refusalFiles().flatMap((file) => {
    const reasons: Record<string, Record<string, string>> = JSON.parse(readFileSync(file, "utf8"));
    return Object.entries(reasons).flatMap(([reason, { [locale]: text }]): [string, string][] =>
      text ? [[reason, text]] : [],
    );
  });
}
