// Replaces the schema's snapshot with the schema on standard input, unless that would break a client.
// Usage: go run ./cmd/parlor schema | npx tsx test/clients/update-snapshot.ts [SNAPSHOT]
import { readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { buildSchema, printSchema } from "graphql";
import { breakingChanges } from "./support/compatibility.ts";

const snapshot = process.argv[2] ?? new URL("../../graph/schema.snapshot.graphql", import.meta.url);
const printed = await text(process.stdin);
if (!printed.trim()) {
  console.error("Standard input is empty. Pipe `parlor schema` into this command.");
  process.exit(1);
}

const schema = buildSchema(printed);
const broken = breakingChanges(buildSchema(readFileSync(snapshot, "utf8")), schema);
if (broken.length > 0) {
  console.error(
    ["The snapshot is unchanged, because this would break clients. Add and deprecate instead.", ...broken].join("\n- "),
  );
  process.exit(1);
}
writeFileSync(snapshot, `${printSchema(schema)}\n`);
