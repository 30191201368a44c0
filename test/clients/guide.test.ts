import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { assertEnumType, parse, validate } from "graphql";
import { expect, test } from "vitest";
import { Caller, serveForFile } from "./support/api.ts";
import { apiGuide, blocks, found, section } from "./support/guide.ts";
import { inRepository, run } from "./support/program.ts";
import { schema } from "./support/schema.ts";
import { scratchFile } from "./support/scratch.ts";

const server = await serveForFile();
const guide = apiGuide.replaceAll("127.0.0.1:8080", new URL(server.url).host);

const firstTable = (heading: string) => /(^\|.*\n)+/m.exec(section(heading))?.[0] ?? "";
const firstColumn = (heading: string) => new Set(found(firstTable(heading), /^\| `(\w+)` \|/gm));

/** Turns printed lines into a pattern. … is any text in a line, or on a line of its own any lines. */
function patternOf(lines: string[]): RegExp {
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const patterns = lines.map((line) => (line === "…" ? "(.*\n)*" : `${literal(line).replaceAll("…", ".+")}\n`));
  return new RegExp(`^${patterns.join("")}$`);
}

/** A command goes on over indented lines. One whose output ends in ^C runs until it is stopped. */
const examples = blocks(guide, "console")
  .flatMap((block) => block.split(/^\$ /m).slice(1))
  .map((example) => {
    const [command = "", ...printed] = example.trimEnd().split(/\n(?! )/);
    const endless = printed.at(-1) === "^C";
    return { command, endless, printed: patternOf(endless ? printed.slice(0, -1) : printed) };
  });

const withoutBlanksAndHeartbeats = (output: string) => `${output}\n`.replace(/^:?\n/gm, "");

test("every example prints what the guide shows", async ({ skip }) => {
  skip(!process.env.CI && spawnSync("jq", ["--version"]).error !== undefined, "jq is not installed");
  const curls = (text: string) => found(text, /(curl -)/g).length;
  expect(curls(examples.map(({ command }) => command).join())).toBe(curls(guide));

  // Each command has a shell of its own, and leaves its variables and functions for the next.
  const state = scratchFile("state.sh");
  writeFileSync(state, "unset TOKEN GAME");
  for (const { command, endless, printed } of examples) {
    const script = `set -a -o pipefail; source "$0"\n${command} || exit\n{ export -p; declare -f; } > "$0"`;
    const shell = run("bash", ["-c", script, state], { no_proxy: "127.0.0.1", npm_config_update_notifier: "false" });
    const output = () => withoutBlanksAndHeartbeats(shell.output);
    if (endless) {
      await expect.poll(() => !shell.running || printed.test(output()), { timeout: 120_000 }).toBe(true);
    } else {
      expect(await shell.exitCode, `${command}\n${shell.output}`).toBe(0);
    }
    expect(output(), command).toMatch(printed);
    await shell.stop();
  }
});

test("the WebSocket example prints a player's game", async () => {
  const player = await new Caller(server).become("signInAsGuest");
  const id = await player.create("HANGMAN");
  const [script] = blocks(guide, "js");
  const example = run(process.execPath, ["--input-type=module"], { TOKEN: player.token ?? "" }, script);
  await expect.poll(() => example.output).toBe(`{"data":{"myGamesUpdated":{"id":"${id}","version":1}}}\n`);
});

test("the GraphQL example fits the schema", () => {
  expect(validate(schema, parse(blocks(guide, "graphql").join("")))).toEqual([]);
});

function goSource(folders: string[], wanted: (path: string) => boolean = () => true): string {
  return folders
    .flatMap((folder) => readdirSync(inRepository(folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith(".go") && !path.endsWith("_test.go") && wanted(path))
    .map((path) => readFileSync(inRepository(path), "utf8"))
    .join("\n");
}

const codesIn = (source: string) => found(source, /(?:\bCode(?: += |: +|\()|\bRefuse\()"([A-Z_]+)"/g);
const serverSource = goSource(["engine", "graph", "internal"], (path) => !path.startsWith("internal/rest/"));

test("the codes that the server can send are those of ErrorCode and of the guide", () => {
  const fromGqlgen = ["GRAPHQL_PARSE_FAILED", "GRAPHQL_VALIDATION_FAILED"];
  const sent = new Set([...codesIn(serverSource), ...fromGqlgen]);
  const declared = assertEnumType(schema.getType("ErrorCode")).getValues();
  expect(new Set(declared.map(({ name }) => name))).toEqual(sent);
  expect(firstColumn("Errors")).toEqual(sent);
});

test("the codes that only REST sends are in its part of the guide", () => {
  const sent = codesIn(goSource(["internal/rest"]));
  expect(sent).not.toEqual([]);
  expect(found(section("REST routes"), /^\| \d+ \| `(\w+)`/gm)).toEqual(expect.arrayContaining(sent));
});

test("the limits that the server can name are those of the guide", () => {
  const named = new Set([
    ...found(serverSource, /\b(?:OverLimit|TooFast|newBuckets|newCounts|NewTurns)\("(\w+)"/g),
    ...found(found(serverSource, /\bshareNames = (.*)/g).join(), /"(\w+)"/g),
  ]);
  named.delete("lightWork"); // It makes work wait for a turn, and refuses nothing.
  expect(firstColumn("Limits")).toEqual(named);
});
