// Which of WordNet's senses are left out because children read them. The patterns are model-labelled.
import { labels } from "../words/labels.ts";
import type { Synset } from "./wordnet.ts";

const slurs = labels("slurs");
export const offensiveWords = new Set([...slurs, ...labels("offensive")]);

const marks = new Set(["obscenity", "ethnic_slur", "disparagement", "street_name"]);

/** Words on the offensive list that WordNet's glosses use in their ordinary sense. */
const harmlessInGlosses = new Set(
  `anus ass asses cock cocks cripple crippled cripples dike dikes eskimo grope horny jesuit jew jews mongol mongols mongolian
  nazi nazism paddy perverts prick pricks rectum retard retards sex sexes slag sperm welsh`.split(/\s+/),
);

const unfit = new RegExp(
  [
    String.raw`(offensive|derogatory|disparaging|pejorative|insulting|obscene|vulgar|contemptuous)( \w+){0,2} (terms?|names?|words?|slang|epithets?|references?)\b`,
    String.raw`\(\w*\W?(offensive|derogatory|disparaging|pejorative|obscene|vulgar)|ethnic slur|disparagingly|(considered|now|often|sometimes) offensive|street names?`,
    String.raw`\b(ha(ve|s|ving)|oral|for|in|during|unlawful|extramarital) sex\b|\bsex (act|appeal|organ|partner|drive|object|li[fv]e)|homosexual|sexuality`,
    "promiscu|lewd|lascivious|lecher|lustful|libidin|salacious|aphrodisiac|seduc(e|es|tion)\\b|adulter(y|er|ess|ous)|unchaste|virginity|make love|lovemaking",
    String.raw`offer of sex|suggest sex|had sex|sex-appeal|mistress or girlfriend|pinch in the buttocks|developed buttocks|nudity|\blust\b|prurient`,
    String.raw`(mental|extreme) retardation|^retardation|\ba savage who|(uncivilized|primitive) (people|tribe)|\bnegro|termagant|\bshrewish`,
    "effeminate|mentally (retarded|deficient)|subnormal intelligence|(woman|girl)('s)? .*(bosom|breasts|curves)|(attractive|seductive|unattractive|ugly|unpleasant|dirty|loose|immoral)( \\w+){0,2} (woman|girl)",
  ].join("|"),
  "i",
);

export function isDecent({ marks: marked, words, gloss, topic }: Synset): boolean {
  const saysOffensive = (word: string) => offensiveWords.has(word) && !harmlessInGlosses.has(word);
  return (
    !marked.some((mark) => marks.has(mark)) &&
    !(topic === "people" && words.some((word) => slurs.has(word.toLowerCase()))) &&
    !gloss.toLowerCase().split(/\W+/).some(saysOffensive) &&
    !unfit.test(gloss)
  );
}
