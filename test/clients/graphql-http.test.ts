import { serverAudits } from "graphql-http";
import { expect, test } from "vitest";
import { serveForFile } from "./support/api.ts";

const server = await serveForFile();
const audits = serverAudits({ url: `${server.url}/graphql` });

test("no audit is left out", () => {
  expect(audits).toHaveLength(61);
});

test.for(audits)("$id $name", async (audit) => {
  const result = await audit.fn();
  expect(result.status === "ok" ? "ok" : result.reason).toBe("ok");
});
