import { describe, expect, test } from "vitest";
import { Caller, serveForFile } from "./support/api.ts";
import { run } from "./support/program.ts";
import { scratchFile } from "./support/scratch.ts";

const server = await serveForFile();
const anyone = new Caller(server);

describe("the Hangman client", () => {
  const play = (name: string) =>
    run(process.execPath, ["--import=tsx", "examples/hangman/main.ts", name], { PARLOR_URL: server.url });

  test("waits for a server that is down, wins, and submits its score", async () => {
    await server.stop();
    const client = play("Ada L.");
    await expect.poll(() => client.output).toContain("Trying again");
    await server.start();
    expect(await client.exitCode, client.output).toBe(0);
    const score = Number(client.output.match(/Ada L\. won\. Wrong guesses: (\d)/)?.[1]);
    expect(await anyone.ask("{ topScores { user score } }")).toEqual([{ user: "Ada L.", score }]);
  });

  test("passes on a refusal without trying again", async () => {
    const client = play(" ");
    expect(await client.exitCode).toBe(1);
    expect(client.output).toMatch(/^INVALID_VALUE: .*\n$/);
  });
});

interface Game {
  status: string;
  endReason: string | null;
  turn: { isMine: boolean } | null;
  state: { board: string[]; rack: string; turns: { seat: number; kind: string }[] };
}

/** Waits for the person's turn and makes the best play, unless the game ends first. Returns the game as it was. */
async function takeTurn(person: Caller, id: string): Promise<Game> {
  const fields = "status endReason turn { isMine } state { ... on Scrabble { board rack turns { seat kind } } }";
  const read = () => person.ask<Game>(`{ game(id: "${id}") { ${fields} } }`);
  await expect.poll(read).toSatisfy((game: Game) => game.status === "FINISHED" || game.turn?.isMine === true);
  const game = await read();
  if (game.status === "FINISHED") return game;
  const { nodes } = await person.ask<{ nodes: object[] }>(
    `query ($board: [String!]!, $rack: String!) {
      scrabblePlays(board: $board, rack: $rack, first: 1) { nodes { tiles { row column letter blank } } }
    }`,
    game.state,
  );
  await (nodes[0]
    ? person.ask(`mutation ($tiles: [TileInput!]!) { playTiles(gameId: "${id}", tiles: $tiles) { id } }`, nodes[0])
    : person.ask(`mutation { passTurn(gameId: "${id}") { id } }`));
  return game;
}

test("the Scrabble bot joins a game, plays it to the end across a restart, answers invitations, and stops when its token ends", async () => {
  const binary = scratchFile("scrabble-bot");
  const build = run("go", ["build", "-o", binary, "./examples/scrabble-bot"]);
  expect(await build.exitCode, build.output).toBe(0);

  const owner = await anyone.become('signUp(username: "greedy", password: "a long password")');
  const { token, apiToken } = await owner.ask<{ token: string; apiToken: { id: string } }>(
    'mutation { createApiToken(name: "bot") { token apiToken { id } } }',
  );
  const hangman = await owner.create("HANGMAN");
  const person = await anyone.become("signInAsGuest");
  const id = await person.create("SCRABBLE");
  const bot = run(binary, [id], { PARLOR_URL: server.url, PARLOR_TOKEN: token });

  for (let turn = 0; turn < 3; turn++) await takeTurn(person, id);
  await server.stop();
  await expect.poll(() => bot.output).toContain("connection refused");
  await server.start();
  let game = await takeTurn(person, id);
  expect(game.status).toBe("IN_PROGRESS");
  while (game.status !== "FINISHED") game = await takeTurn(person, id);

  expect(game.endReason).toBe("COMPLETED");
  expect(game.state.turns.filter(({ seat, kind }) => seat === 2 && kind === "PLAY").length).toBeGreaterThan(4);
  expect(await owner.ask(`{ game(id: "${hangman}") { version } }`)).toEqual({ version: 1 });
  await expect.poll(() => bot.output).toContain(`${id}: game over`);

  const { id: botId } = await person.ask<{ id: string }>('{ player(username: "Greedy") { id } }');
  for (const [kind, answer] of [
    ["SCRABBLE", "accepted"],
    ["TIC_TAC_TOE", "declined"],
  ]) {
    const invited = await person.ask<{ id: string }>(
      `mutation { createGame(input: { kind: ${kind}, invite: ["${botId}"] }) { id } }`,
    );
    await expect.poll(() => bot.output).toContain(`${invited.id}: ${answer}`);
    expect(await person.ask(`{ game(id: "${invited.id}") { status } }`)).toEqual({
      status: answer === "accepted" ? "IN_PROGRESS" : "WAITING",
    });
  }

  await owner.ask(`mutation { revokeApiToken(id: "${apiToken.id}") }`);
  expect(await bot.exitCode).toBe(1);
  expect(bot.output).toContain("the server refused PARLOR_TOKEN");
  expect(bot.output).not.toContain(token);
});
