import { execFileSync } from "node:child_process";
import { buildSchema } from "graphql";
import { inRepository } from "./program.ts";

const binary = process.env.PARLOR_BIN ?? inRepository("bin/parlor");

/** What `parlor schema` prints. */
export const schema = buildSchema(execFileSync(binary, ["schema"], { encoding: "utf8" }));
