import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CatalogType } from "@lingui/conf";
import { formatter } from "@lingui/format-po";

export const catalogFolder = fileURLToPath(new URL("../../locales", import.meta.url));

const po = formatter({ origins: false, printPlaceholdersInComments: false });

/** Each folder of the source has its own catalog, and so has each game, so that changes to two features merge. */
export function catalogOf(path: string): string {
  const [first = "", ...folders] = path.split(/[/\\]/).slice(0, -1);
  return (first === "games" && folders[0]) || first || "common";
}

/** A language's catalogs, by name. */
export async function readCatalogs(locale: string): Promise<Map<string, CatalogType>> {
  const folder = join(catalogFolder, locale);
  mkdirSync(folder, { recursive: true });
  const catalogs = new Map<string, CatalogType>();
  for (const filename of readdirSync(folder).filter((name) => name.endsWith(".po"))) {
    const text = readFileSync(join(folder, filename), "utf8");
    catalogs.set(filename.slice(0, -".po".length), await po.parse(text, { locale, sourceLocale: "en", filename }));
  }
  return catalogs;
}

/** Every translation into a language, by its message's id. */
export async function readTranslations(locale: string): Promise<Map<string, string>> {
  const entries = [...(await readCatalogs(locale)).values()].flatMap((catalog) => Object.entries(catalog));
  return new Map(entries.flatMap(([id, { translation }]) => (translation ? [[id, translation]] : [])));
}

/** Replaces all of a language's catalogs. */
export async function writeCatalogs(locale: string, catalogs: Map<string, CatalogType>) {
  const folder = join(catalogFolder, locale);
  // The default header has a date, on which two branches would differ.
  const existing = `msgid ""\nmsgstr ""\n"Language: ${locale}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n`;
  for (const [name, catalog] of catalogs) {
    const filename = `${name}.po`;
    const text = await po.serialize(catalog, { locale, sourceLocale: "en", filename, existing });
    writeFileSync(join(folder, filename), text);
  }
  for (const name of (await readCatalogs(locale)).keys()) if (!catalogs.has(name)) rmSync(join(folder, `${name}.po`));
}
