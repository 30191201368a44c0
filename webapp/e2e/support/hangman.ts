import type { Visitor } from "./visitor.ts";

const classics = ["3dhubs", "marvin", "print", "filament", "order", "layer"];

/** No classic phrase has any of these. */
export const misses = "qzxjk";

/** After R and E, at most two misses, the pattern fits only one classic phrase. Returns it and the letters left. */
export async function solve(visitor: Pick<Visitor, "api">, id: string) {
  const { game } = await visitor.api<{ game: { state: { phrase: string } } }>(
    "query($id: ID!) { game(id: $id) { state { ... on Hangman { phrase } } } }",
    { id },
  );
  const phrase = classics.find((each) => each.replace(/[^re]/g, "_") === game.state.phrase);
  if (!phrase) throw new Error(`R and E have not been guessed in ${game.state.phrase}`);
  return { phrase, rest: [...new Set(phrase.replace(/[re]/g, ""))].join("") };
}

export async function guessByApi(visitor: Visitor, id: string, letters: string) {
  for (const letter of letters) await visitor.act("guess", id, `letter: "${letter}"`);
}

export async function winByApi(visitor: Visitor): Promise<string> {
  const id = await visitor.create({ kind: "HANGMAN" });
  await guessByApi(visitor, id, "re");
  await guessByApi(visitor, id, (await solve(visitor, id)).rest);
  return id;
}
