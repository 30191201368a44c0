// Brings the catalogs in line with the source, then lists what a person must still put right.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { CatalogType } from "@lingui/conf";
import { languageCodes } from "../../src/language.ts";
import { catalogOf, readCatalogs, readTranslations, writeCatalogs } from "./catalogs.ts";
import { faultIn, placeholdersOf } from "./placeholders.ts";
import { type Message, messagesIn, sourceFolder, wordedFiles } from "./source.ts";
import { wordingFaults } from "./untranslated.ts";

const faults = new Set<string>();
const messages: (Message & { catalog: string })[] = [];

for (const path of wordedFiles()) {
  const code = readFileSync(join(sourceFolder, path), "utf8");
  for (const fault of await wordingFaults(code, path)) faults.add(`webapp/src/${path}:${fault}`);
  for (const found of await messagesIn(code, path)) {
    messages.push({ ...found, catalog: catalogOf(path) });
    if (placeholdersOf(found.message).some((placeholder) => /^\{\d/.test(placeholder))) {
      faults.add(`webapp/src/${path}:${found.origin?.[1]}: name each value, as in \${{ name: player.name }}`);
    }
  }
}

const sortKey = ({ message, context = "" }: Message) => `${message}\0${context}`;
messages.sort((a, b) => Number(sortKey(a) > sortKey(b)) - Number(sortKey(a) < sortKey(b)));

for (const locale of languageCodes.slice(1)) {
  const [before, known] = [await readCatalogs(locale), await readTranslations(locale)];
  const catalogs = new Map<string, CatalogType>();
  for (const { id, message, context, comment, catalog } of messages) {
    const entries = catalogs.get(catalog) ?? {};
    const old = before.get(catalog)?.[id];
    const translation = old?.translation || known.get(id) || "";
    const comments = comment ? [comment] : entries[id]?.comments;
    entries[id] = { message, context, comments, translation, extra: old?.extra };
    catalogs.set(catalog, entries);

    const differs =
      translation !== known.get(id) && "is translated otherwise in another catalog: agree, or add a context";
    const fault = faultIn(translation, message) ?? differs;
    if (fault) faults.add(`webapp/locales/${locale}/${catalog}.po: "${message}" ${fault}`);
  }
  await writeCatalogs(locale, catalogs);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
