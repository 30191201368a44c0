import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, onTestFinished, test } from "vitest";
import { Server } from "../../webapp/e2e/support/server.ts";

// internal/rest compares the document with the routes and their replies.
test.for(["", "/games"])("the OpenAPI document under '%s' is valid, and leads to the routes", async (basePath) => {
  const server = await Server.launch(basePath);
  onTestFinished(() => server.dispose());
  const address = `${server.url}/api/openapi.json`;
  const document = (await (await fetch(address)).json()) as { servers: [{ url: string }] };

  const validator = new Validator();
  expect(await validator.validate(document)).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  const root = new URL(document.servers[0].url, address).href.replace(/\/$/, "");
  expect(await (await fetch(`${root}/api/games`)).json()).toEqual([]);
});
