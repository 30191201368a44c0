// Plays a game of Hangman as a guest and submits the score. It needs nothing but fetch.
// Usage: PARLOR_URL=http://127.0.0.1:8080 npx tsx examples/hangman/main.ts [NAME]
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const endpoint = `${(process.env.PARLOR_URL ?? "http://127.0.0.1:8080").replace(/\/$/, "")}/graphql`;
const classicPhrases = ["3dhubs", "marvin", "print", "filament", "order", "layer"];

interface Game {
  id: string;
  version: number;
  status: "WAITING" | "IN_PROGRESS" | "FINISHED";
  state: { phrase: string; guesses: string[] };
}
const gameFields = "id version status state { ... on Hangman { phrase guesses } }";

interface Reply<Data> {
  data?: Data | null;
  errors?: { message: string; extensions: { code: string; retryAfterSeconds?: number } }[];
}

/** Sends an operation, and sends it again after a failure that may pass. */
async function request<Data>(query: string, variables: object, token?: string): Promise<Data> {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const body = JSON.stringify({ query, variables });
  for (let tries = 1; ; tries++) {
    const reply = await fetch(endpoint, { method: "POST", headers, body, signal: AbortSignal.timeout(10_000) })
      .then((response) => response.json() as Promise<Reply<Data>>)
      .catch(() => undefined);
    const error = reply?.errors?.[0];
    if (reply?.data && !error) return reply.data;

    const problem = error ? `${error.extensions.code}: ${error.message}` : `No answer from ${endpoint}.`;
    const mayPass = !error || ["RATE_LIMITED", "UNAVAILABLE"].includes(error.extensions.code);
    if (!mayPass || tries === 5) throw new Error(problem);
    console.error(problem, "Trying again.");
    await sleep(1000 * (error?.extensions.retryAfterSeconds ?? Math.random() * 2 ** tries));
  }
}

/** Returns the new letter that is in the most phrases that still fit. */
function likeliestLetter({ phrase, guesses }: Game["state"]): string | undefined {
  const shown = (whole: string) => whole.replace(/./g, (letter) => (guesses.includes(letter) ? letter : "_"));
  const fitting = classicPhrases.filter((whole) => shown(whole) === phrase);
  const count = (letter: string) => fitting.filter((whole) => whole.includes(letter)).length;
  return [...fitting.join("")].filter((letter) => !guesses.includes(letter)).sort((a, b) => count(b) - count(a))[0];
}

async function play(name: string) {
  const { session } = await request<{ session: { token: string } }>(
    "mutation ($name: String!) { session: signInAsGuest(name: $name) { token } }",
    { name },
  );
  let { game } = await request<{ game: Game }>(
    `mutation ($key: String!) { game: createGame(input: {kind: HANGMAN}, idempotencyKey: $key) { ${gameFields} } }`,
    { key: randomUUID() },
    session.token,
  );
  while (game.status === "IN_PROGRESS") {
    const letter = likeliestLetter(game.state);
    ({ game } = await request<{ game: Game }>(
      `mutation ($id: ID!, $letter: String!, $version: Int!, $key: String!) {
        game: guess(gameId: $id, letter: $letter, expectedVersion: $version, idempotencyKey: $key) { ${gameFields} }
      }`,
      { id: game.id, letter, version: game.version, key: randomUUID() },
      session.token,
    ));
    console.log(letter, game.state.phrase);
  }
  const { entry } = await request<{ entry: { user: string; score: number } }>(
    "mutation ($id: ID!, $name: String!) { entry: submitScore(gameId: $id, user: $name) { user score } }",
    { id: game.id, name },
    session.token,
  );
  console.log(`${entry.user} won. Wrong guesses: ${entry.score}.`);
}

await play(process.argv[2] ?? "Example").catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
