import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import "./playground.css";
import { GraphiQL } from "graphiql";
import { createRoot } from "react-dom/client";
import examples from "./examples.graphql?raw";
import { isPrivate, transportOf } from "./transport.ts";

const headers = `{
  // To act as a player, remove the slashes below and paste a token from Guest, or an API token.
  // "Authorization": "Bearer paste-the-token-here"
}`;

const variables = JSON.stringify({ id: "paste the id from Start here", letter: "e", name: "Ada" }, null, 2);

// A top-level `await` in any page would stop the bundler from merging the app's small chunks.
void isPrivate().then((asMember) =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <GraphiQL
      transport={transportOf(asMember)}
      defaultTabs={[{ query: examples, variables, headers }]}
      defaultHeaders={headers}
      defaultEditorToolsVisibility="variables"
    />,
  ),
);
