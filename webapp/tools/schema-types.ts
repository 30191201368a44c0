// Writes the types of the served schema to webapp/generated, where the type checker looks for them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSchema, printSchema } from "graphql";

const source = new URL("../../graph/schema/", import.meta.url);
const generated = new URL("../generated/", import.meta.url);

const files = readdirSync(source).filter((name) => name.endsWith(".graphql"));
const schema = buildSchema(files.map((name) => readFileSync(new URL(name, source), "utf8")).join("\n"));

mkdirSync(generated, { recursive: true });
writeFileSync(new URL("schema.graphql", generated), printSchema(schema));
execFileSync("npx", ["gql.tada", "generate-output", "-c", "tsconfig.json", "-o", "generated/schema.d.ts"], {
  cwd: new URL("..", import.meta.url),
  stdio: "inherit",
});
