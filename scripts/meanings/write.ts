// Writes the archive that internal/meanings/builtin.go describes.
import { writeFileSync } from "node:fs";
// Node's own zlib gives other bytes on other versions and processors.
import { strToU8, type Zippable, zipSync } from "fflate";
import { chooseEntries, type Item } from "./entries.ts";
import { licence } from "./wordnet.ts";

const blockBytes = 32_000;
const data = new URL("../../internal/meanings/data/", import.meta.url);

function field({ kind, part, text }: Item): string {
  return kind === "form" ? `>${part} ${text.toUpperCase()}` : `${kind === "model" ? "*" : ""}${part} ${text}`;
}

/** `playable` is the English list, in small letters. */
export function writeMeanings(playable: Set<string>): void {
  const entries = chooseEntries(playable);
  const blocks: Zippable = {};
  let block = "";
  const words = [...entries.keys()].sort();
  for (const word of words) {
    block += `${[word.toUpperCase(), ...(entries.get(word) ?? []).map(field)].join("\t")}\n`;
    if (block.length < blockBytes && word !== words.at(-1)) continue;
    blocks[word.toUpperCase()] = strToU8(block);
    block = "";
  }
  // A zip file holds local time, so this date is the same in every zone.
  writeFileSync(new URL("english.zip", data), zipSync(blocks, { level: 9, mtime: new Date(2000, 0, 1, 12) }));
  writeFileSync(new URL("LICENSE.wordnet", data), licence());
  console.log(`meanings: ${entries.size} words`);
}
