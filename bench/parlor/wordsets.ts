import { times } from "../load.ts";
import type { Client } from "./client.ts";

/** What the teacher's page selects for its grid. */
const fields =
  "id version title size maxTries isGentle isOpen isMine isRemoved results { player { id } name marks } removed { player { id } name }";

export const readWordSet = `query($id: ID!) { result: wordSet(id: $id) { ${fields} } }`;

export const watchWordSet = `subscription($id: ID!) { result: wordSetUpdated(id: $id) { ${fields} } }`;

/** Creates a set of made-up words, and returns its id. */
export async function createWordSet(teacher: Client, size: number): Promise<string> {
  const letter = (n: number) => String.fromCharCode(97 + (Math.floor(n) % 26));
  const text = times(size, (n) => `rain${letter(n / 26)}${letter(n)}: Word ${n + 1} of the week`).join("\n");
  const mutation = "mutation($input: WordSetInput!) { result: createWordSet(input: $input) { id } }";
  return (await teacher.request<{ id: string }>(mutation, { input: { title: "Spelling", text } })).id;
}

/** Returns the id of the game in which a pupil guesses their next word. */
export async function nextWord(pupil: Client, id: string): Promise<string> {
  return (await pupil.request<{ id: string }>("mutation($id: ID!) { result: playWordSet(id: $id) { id } }", { id })).id;
}
