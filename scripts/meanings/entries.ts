// Chooses what is said of each word: a few senses of its own, and the words that it is a form of.
import { readFileSync } from "node:fs";
import { isDecent, offensiveWords } from "./decency.ts";
import { derivations, inflections } from "./inflections.ts";
import { readIrregularForms, readSenses, type Sense } from "./wordnet.ts";

const sensesKept = 3;

/** A sense from WordNet or by a model, or with `form`, the word whose senses of that part apply. */
export interface Item {
  kind: "wordnet" | "model" | "form";
  part: string;
  text: string;
}

/** With how often it was met in WordNet's sample of texts. */
type Weighed = Item & { uses: number };

function add<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  lists.set(key, [...(lists.get(key) ?? []), value]);
}

/** Reads written.txt, whose head describes it. */
function readWritten(): Map<string, Item[]> {
  const written = new Map<string, Item[]>();
  for (const line of readFileSync(new URL("written.txt", import.meta.url), "utf8").split("\n")) {
    if (line === "" || line.startsWith("#")) continue;
    const [, words, part, arrow, text] = /^([a-z ]+) \(([a-z]+)\) (-> )?(\S.*)$/.exec(line) ?? [];
    if (!words || !part || !text) throw new Error(`written.txt: cannot read "${line}"`);
    for (const word of words.split(" ")) add(written, word, { kind: arrow ? "form" : "model", part, text });
  }
  return written;
}

const isName = (sense: Sense) =>
  /[A-Z]/.test(sense.spelling) || sense.synset.marks.some((mark) => mark.startsWith("trade"));
const isPerson = ({ synset }: Sense) => synset.topic === "people" && synset.isInstance;
const isAbbreviation = (sense: Sense) => /.[A-Z]/.test(sense.spelling) || sense.spelling.length === 2;

/**
 * A name counts if it is in wide use, as March is, or if the word is nothing else. A playable word is
 * never explained by a person or an abbreviation that happens to be spelled the same.
 */
function fitting(senses: Sense[], isPlayable: boolean): Sense[] {
  const common = senses.filter((sense) => !isName(sense));
  const names = senses.filter(
    (sense) =>
      isName(sense) && !isAbbreviation(sense) && (isPlayable ? !isPerson(sense) : sense.synset.topic !== "species"),
  );
  const kept = common.length > 0 ? [...common, ...names.filter((sense) => sense.uses >= 3 && !isPerson(sense))] : names;
  // Most insults that carry no mark are a rare second sense for a person, as of FROG or PANSY.
  const isEpithet = ({ synset, rank, uses }: Sense) => synset.topic === "people" && rank > 1 && uses === 0;
  return kept.filter((sense) => (isName(sense) || !isEpithet(sense)) && isDecent(sense.synset));
}

/** The commonest senses, with room for the first of each part of speech, and for an animal or a plant. */
function commonest(senses: Sense[]): Sense[] {
  // The sample is small, and its one SHRIMP is a verb. So a word's first noun starts ahead.
  const [firstNoun] = senses
    .filter((sense) => sense.synset.part === "noun" && !isName(sense))
    .sort((a, b) => a.rank - b.rank);
  const weight = (sense: Sense) => sense.uses + (sense === firstNoun ? 3 : 0);
  const sorted = senses.toSorted((a, b) => +isName(a) - +isName(b) || weight(b) - weight(a) || a.rank - b.rank);
  const groups = sorted.map((sense) => `${sense.synset.part} ${isName(sense)} ${sense.synset.topic === "species"}`);
  const others = sorted.filter((_, i) => groups.indexOf(groups[i] ?? "") < i);
  const cut = others.slice(Math.max(0, sensesKept - (sorted.length - others.length)));
  return sorted.filter((sense) => !cut.includes(sense));
}

function ownSenses(playable: Set<string>, written: Map<string, Item[]>): Map<string, Weighed[]> {
  const own = new Map<string, Weighed[]>();
  for (const [word, items] of written) for (const item of items) add(own, word, { ...item, uses: Infinity });
  for (const [word, senses] of readSenses()) {
    // WordNet's words of two letters are mostly symbols, such as AT for astatine.
    if (offensiveWords.has(word) || (word.length === 2 && (written.has(word) || !playable.has(word)))) continue;
    for (const { synset, uses } of commonest(fitting(senses, playable.has(word)))) {
      add(own, word, { kind: "wordnet", part: synset.part, text: synset.gloss, uses });
    }
  }
  return own;
}

function forms(own: Map<string, Weighed[]>, playable: Set<string>): Map<string, Weighed[]> {
  const found = new Map<string, Weighed[]>();
  const link = (form: string, base: string, part: string) => {
    if (!playable.has(form) || offensiveWords.has(form)) return;
    const sense = own.get(base)?.find((item) => item.part === part && item.kind !== "form");
    const isKnown = found.get(form)?.some((item) => item.text === base && item.part === part);
    if (!sense || isKnown || form === base) return;
    add(found, form, { kind: "form", part, text: base, uses: sense.kind === "model" ? 0 : sense.uses });
  };
  const bases = [...own].filter(([base]) => playable.has(base));
  const irregular = readIrregularForms();
  // WordNet lists BED as a form of itself to say that it is not one of BE.
  const uninflected = new Set(
    irregular.filter(({ form, base }) => form === base).map(({ form, part }) => `${form} ${part}`),
  );
  for (const { form, base, part } of irregular) link(form, base, part);
  for (const [base, senses] of bases) {
    for (const { part } of senses) {
      for (const form of inflections(base, part)) {
        if (uninflected.has(`${form} ${part}`)) continue;
        // A comparative is told from a noun such as OWNER by having a superlative.
        const isComparative = part === "adjective" && form.endsWith("er");
        if (!isComparative || playable.has(form.replace(/r$/, "st"))) link(form, base, part);
      }
    }
  }
  for (const [base] of bases) {
    for (const form of derivations(base)) if (!own.has(form) && !found.has(form)) link(form, base, "adjective");
  }
  return found;
}

/** What to say of each word, the likeliest first. Forms are made only for the `playable` words. */
export function chooseEntries(playable: Set<string>): Map<string, Item[]> {
  const own = ownSenses(playable, readWritten());
  const inflected = forms(own, playable);
  const entries = new Map<string, Item[]>();
  for (const word of new Set([...own.keys(), ...inflected.keys()])) {
    const senses = own.get(word) ?? [];
    const bases = (inflected.get(word) ?? []).toSorted((a, b) => b.uses - a.uses);
    // BUILDING is a word in its own right, but ARE is seldom the unit of area.
    const isMostlyAForm = (senses[0]?.uses ?? 0) * 10 < (bases[0]?.uses ?? 0) && (bases[0]?.uses ?? 0) >= 5;
    entries.set(word, isMostlyAForm ? [...bases, ...senses] : [...senses, ...bases]);
  }
  return entries;
}
