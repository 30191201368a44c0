import { readFileSync, writeFileSync } from "node:fs";
import {
  buildClientSchema,
  buildSchema,
  type GraphQLSchema,
  getIntrospectionQuery,
  graphqlSync,
  type IntrospectionQuery,
  isEnumType,
  isIntrospectionType,
  lexicographicSortSchema,
  printSchema,
  validateSchema,
} from "graphql";
import { describe, expect, test } from "vitest";
import { Caller, serveForFile } from "./support/api.ts";
import { breakingChanges } from "./support/compatibility.ts";
import { inRepository, run } from "./support/program.ts";
import { schema } from "./support/schema.ts";
import { scratchFile } from "./support/scratch.ts";

const server = await serveForFile();
const snapshot = readFileSync(inRepository("graph/schema.snapshot.graphql"), "utf8");
const updater = "test/clients/update-snapshot.ts";

test("`parlor schema` prints a valid schema, the same that the server serves", async () => {
  const __schema = await new Caller(server).ask<IntrospectionQuery["__schema"]>(getIntrospectionQuery());
  const sorted = (each: GraphQLSchema) => printSchema(lexicographicSortSchema(each));
  expect(validateSchema(schema)).toEqual([]);
  expect(sorted(buildClientSchema({ __schema }))).toBe(sorted(schema));
});

test("introspection names only the directive locations of the 2021 specification", async () => {
  const known =
    `QUERY MUTATION SUBSCRIPTION FIELD FRAGMENT_DEFINITION FRAGMENT_SPREAD INLINE_FRAGMENT VARIABLE_DEFINITION
    SCHEMA SCALAR OBJECT FIELD_DEFINITION ARGUMENT_DEFINITION INTERFACE UNION ENUM ENUM_VALUE INPUT_OBJECT
    INPUT_FIELD_DEFINITION`.split(/\s+/);
  const { directives, types } = await new Caller(server).ask<IntrospectionQuery["__schema"]>(getIntrospectionQuery());
  expect(known).toEqual(expect.arrayContaining(directives.flatMap(({ locations }) => locations)));
  expect(types.find(({ name }) => name === "__DirectiveLocation")).toMatchObject({
    enumValues: known.map((name) => ({ name })),
  });
});

test.for(["Int", "DateTime", "Game", "GameState", "GameKind", "TileInput", "GameConnection"])(
  "introspection of %s has nulls where graphql-js has them, in lists and non-nulls too",
  async (name) => {
    const source = `{ __type(name: "${name}") { ...Parts fields { type { ...Parts ofType { ...Parts } } } } }
      fragment Parts on __Type {
        kind isOneOf specifiedByURL own: fields { name } interfaces { name } inputFields { name }
        possibleTypes { kind } enumValues { name } ofType { kind }
      }`;
    expect(await new Caller(server).ask(source)).toEqual(graphqlSync({ schema, source }).data?.__type);
  },
);

test("every type, field, input field and enum value has a description", () => {
  const types = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
  const undescribed = types.flatMap((type) => {
    const members = isEnumType(type) ? type.getValues() : "getFields" in type ? Object.values(type.getFields()) : [];
    return [type, ...members].filter(({ description }) => !description?.trim()).map(({ name }) => `${type}: ${name}`);
  });
  expect(undescribed).toEqual([]);
});

test("no change since the snapshot breaks a client", () => {
  expect(breakingChanges(buildSchema(snapshot), schema), "Add and deprecate; never remove").toEqual([]);
});

test("the snapshot is up to date", () => {
  expect(`${printSchema(schema)}\n`, `Run: go run ./cmd/parlor schema | npx tsx ${updater}`).toBe(snapshot);
});

describe("the command that updates the snapshot", () => {
  const earlier = "type Query {\n  games(first: Int = 20): Int\n}\n";

  async function update(later: string) {
    const file = scratchFile("snapshot.graphql");
    writeFileSync(file, earlier);
    const command = run(process.execPath, ["--import=tsx", updater, file], {}, later);
    return { exitCode: await command.exitCode, output: command.output, kept: readFileSync(file, "utf8") };
  }

  test("takes an addition and a deprecation", async () => {
    const later = "type Query {\n  games(first: Int = 20): Int @deprecated\n  tables: Int\n}\n";
    expect(await update(later)).toEqual({ exitCode: 0, output: "", kept: later });
  });

  test.for([
    ["a removal", "type Query { tables: Int }", "Query.games was removed"],
    ["a new default", earlier.replace("20", "10"), "changed defaultValue"],
    ["no input", "", "Standard input is empty"],
  ] as const)("refuses %s", async ([, later, reason]) => {
    expect(await update(later)).toEqual({ exitCode: 1, output: expect.stringContaining(reason), kept: earlier });
  });
});
